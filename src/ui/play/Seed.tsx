import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { plainNumber } from '../../hp41/numberText.ts';
import { parseNumber } from '../../formats/number.ts';
import { isText, ZERO, type Value } from '../../hp41/value.ts';
import { isStuck } from '../../yams/generator.ts';
import { SEED } from '../../yams/registers.ts';
import { inProgress } from '../../match/table.ts';
import { chooseSeed } from '../state/actions.ts';
import { derived } from '../state/derived.ts';
import { randomSeed } from '../state/session.ts';
import { setup, shown, status, viewing } from '../state/view.ts';

const r00 = derived(() => shown().calculator.registers[SEED] ?? ZERO);

/** The seed of the game in progress, or else the one that the next game will have. */
const seed = derived((): Value => (inProgress(shown()) ? shown().game?.log.seed : null) ?? r00());

export const seedIsStuck = derived(() => setup().dice === 'original' && isStuck(r00()));

export function StuckSeed(): JSX.Element {
  return (
    <div class="panel stack">
      <p>
        <b>This seed throws only ones,</b> as on the real machine: R00 has sunk to zero, or next to
        it, and the generator only multiplies it.
      </p>
      <button type="button" class="button" onClick={() => chooseSeed(randomSeed())}>
        Use a new seed
      </button>
    </div>
  );
}

/** The keys go back to the calculator, and this Enter answers no question that the seed raises. */
function leaveOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function Seed(): JSX.Element {
  const [problem, setProblem] = createSignal('');
  const text = createMemo(() => (isText(seed()) ? 'text' : plainNumber(seed())));

  const change = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    try {
      setProblem('');
      chooseSeed(parseNumber(input.value));
      input.value = text();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };

  return (
    <>
      <label class="field">
        <span>
          Seed <small>{status() === 'over' ? 'of the next game' : `${setup().dice} dice`}</small>
        </span>
        <input
          value={text()}
          readOnly={viewing() !== null}
          aria-invalid={problem() !== ''}
          autocomplete="off"
          spellcheck={false}
          onChange={change}
          onKeyDown={leaveOnEnter}
        />
      </label>
      <Show when={problem()}>
        <p class="problem" role="alert">
          {problem()}
        </p>
      </Show>
    </>
  );
}
