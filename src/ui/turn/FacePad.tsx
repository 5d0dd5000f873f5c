/** Real dice: the faces to tap and, for a hint, which of the turn's throws they are. */
import { createUniqueId, For, type JSX } from 'solid-js';
import { FACES, THROWS_PER_TURN } from '../../game/dice.ts';
import { keysToCallThrow } from '../../yams/entering.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { DieFace } from '../widgets/Die.tsx';
import { enterFace, takesFace } from './realDice.ts';
import './facePad.css';

export function FaceButtons(props: {
  readonly isDisabled?: boolean;
  readonly onFace: (face: number) => void;
}): JSX.Element {
  const { text } = usePage();
  return (
    <For each={FACES}>
      {(face) => (
        <button
          type="button"
          class="cube"
          data-stop="row"
          data-enters={face}
          aria-label={text().play.enterFace(face)}
          aria-disabled={props.isDisabled}
          onClick={() => props.onFace(face)}
        >
          <DieFace face={face} />
        </button>
      )}
    </For>
  );
}

export function FacePad(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  return (
    <div class="actions face-pad" role="group" aria-label={text().play.faces}>
      <FaceButtons isDisabled={!takesFace(page)} onFace={(face) => enterFace(page, face)} />
      <Button
        data-stop="row"
        aria-label={text().play.eraseFace}
        title={text().play.eraseFace}
        onClick={() => screen.press('BACK')}
      >
        ←
      </Button>
    </div>
  );
}

export function ThrowPicker(): JSX.Element {
  const { text, screen } = usePage();
  const id = createUniqueId();
  const left = (): number => screen.position()?.throwsLeft ?? 0;
  return (
    <div class="throw-picker" role="group" aria-labelledby={id}>
      <span id={id}>{text().play.whichThrow}</span>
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
