import { createEffect, createMemo, createResource, For, onCleanup, Show, type JSX } from 'solid-js';
import type { Move, Position } from '../../game/move.ts';
import { boxById } from '../../game/rules.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { keyOf, letterOf } from '../../yams/letters.ts';
import { keysForMove } from '../../yams/keystrokes.ts';
import type { RatedMove } from '../../solver/advice.ts';
import { moveInWords } from '../../match/narration.ts';
import { exclude } from '../../match/table.ts';
import { printedName } from '../calculator/legends.ts';
import { press } from '../state/actions.ts';
import { commit, table } from '../state/session.ts';
import { isMyMove, position, setCaption, setup } from '../state/view.ts';
import { coachFor } from './current.ts';
import './coach.css';

const SHOWN = 4;

/** Seeing a hint is what keeps a score out of the top ten, not asking for one. */
function noteHint(): void {
  const { game } = table();
  if (!game || game.players[game.seat]?.exclusions.includes('hint')) return;
  commit({ ...table(), game: exclude(game, 'hint', game.seat) });
}

/** The keys that are still to press, given the dice that are marked already. */
function keysText(move: Move): string {
  const keys = keysForMove(table(), setup(), move);
  const box = 'box' in move && boxById(setup().rules, move.box);
  const { letters } = setup();
  // A box's key goes by its blue letter, which is also what a keyboard types for it.
  const name = (key: KeyName, at: number): string =>
    box && at === keys.indexOf(keyOf(box, letters)) ? letterOf(box, letters) : printedName(key);
  return keys.map(name).join(' ');
}

export default function Hint(): JSX.Element {
  const asked = createMemo(() => (isMyMove() ? position() : null), null, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const [advice] = createResource(asked, async (about: Position) => ({
    about,
    moves: await (await coachFor(setup().rules)).advise(about),
  }));
  const moves = createMemo((): readonly RatedMove[] => {
    const answer = advice.error ? undefined : advice();
    return answer && answer.about === asked() ? answer.moves.slice(0, SHOWN) : [];
  });

  createEffect(() => {
    const [best] = moves();
    if (best) noteHint();
    const shows = best && !table().run.question;
    setCaption(shows ? `Hint: ${moveInWords(setup().rules, best)}. Press ${keysText(best)}` : null);
  });
  onCleanup(() => setCaption(null));

  const waiting = (): string => {
    if (advice.error) return `No hint: ${(advice.error as Error).message}`;
    return asked()
      ? 'Working out perfect play. You can play on meanwhile.'
      : 'Hints wait for your turn.';
  };

  return (
    <div class="panel hint">
      <Show when={moves()[0]} fallback={<p class="soft">{waiting()}</p>}>
        {(best) => (
          <>
            <h2>
              Best moves <small>expected total {best().expected.toFixed(1)}</small>
            </h2>
            <For each={moves()}>
              {(move, at) => (
                <button
                  type="button"
                  class="move"
                  onClick={() => press(...keysForMove(table(), setup(), move))}
                >
                  <kbd>{keysText(move)}</kbd>
                  <span>{moveInWords(setup().rules, move)}</span>
                  <b>{at() === 0 ? 'best' : `−${(best().expected - move.expected).toFixed(2)}`}</b>
                </button>
              )}
            </For>
          </>
        )}
      </Show>
    </div>
  );
}
