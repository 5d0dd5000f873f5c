/** Real dice: the faces to tap, and which of the turn's throws they are. */
import { For, type JSX } from 'solid-js';
import { FACES, THROWS_PER_TURN } from '../../game/dice.ts';
import { keysToCallThrow } from '../../yams/entering.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { DieFace } from '../widgets/Die.tsx';
import { enterFace } from './turn.ts';
import './facePad.css';

export function FacePad(): JSX.Element {
  const page = usePage();
  const { text } = page;
  return (
    <div class="actions face-pad" role="group" aria-label={text().play.faces}>
      <For each={FACES}>
        {(face) => (
          <button
            type="button"
            class="cube"
            data-stop="row"
            data-enters={face}
            aria-label={text().play.enterFace(face)}
            onClick={() => enterFace(page, face)}
          >
            <DieFace face={face} />
          </button>
        )}
      </For>
      <CorrectButton />
    </div>
  );
}

export function CorrectButton(): JSX.Element {
  const { text, screen } = usePage();
  return (
    <Button
      data-stop="row"
      aria-label={text().play.correct}
      title={text().play.correct}
      onClick={() => screen.press('BACK')}
    >
      ←
    </Button>
  );
}

export function ThrowPicker(): JSX.Element {
  const { text, screen } = usePage();
  const left = (): number => screen.position()?.throwsLeft ?? 0;
  return (
    <div class="throw-picker" role="group" aria-label={text().play.whichThrow}>
      <span aria-hidden="true">{text().play.throwNumber}</span>
      <For each={[2, 1, 0]}>
        {(throwsLeft) => (
          <Button
            aria-pressed={left() === throwsLeft}
            onClick={() => screen.press(...keysToCallThrow(left(), throwsLeft))}
          >
            {THROWS_PER_TURN - throwsLeft}
          </Button>
        )}
      </For>
    </div>
  );
}
