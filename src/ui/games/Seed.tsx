import { createEffect, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { parseNumber } from '../../formats/number.ts';
import { explain } from '../../text/problem.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { Marked } from '../widgets/Marked.tsx';
import { chooseSeed, seedIsStuck, seedText } from './start.ts';

export function StuckSeed(): JSX.Element {
  const page = usePage();
  const { text } = page;
  return (
    <Show when={seedIsStuck(page)}>
      <div class="panel stack">
        <p>
          <Marked text={text().tools.seedIsStuck} />
        </p>
        <Button onClick={() => chooseSeed(page)}>{text().tools.newSeed}</Button>
      </div>
    </Show>
  );
}

/** The keys go back to the calculator, and this Enter answers no question that the seed raises. */
function leaveOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function Seed(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const [problem, setProblem] = createSignal<string | null>(null);
  const seed = createMemo(() => seedText(page));

  createEffect(on(seed, () => setProblem(null)));

  // The field always shows the seed in force, and the refusal quotes what was typed.
  function change(input: HTMLInputElement): void {
    try {
      chooseSeed(page, parseNumber(input.value));
      setProblem(null);
    } catch (error) {
      setProblem(explain(error, text()));
    }
    input.value = seed();
  }

  return (
    <>
      <label class="setting">
        <span>
          {text().tools.seed}{' '}
          <small>
            {screen.status() === 'over'
              ? text().tools.seedOfNextGame
              : text().tools.seedFor(screen.setup().dice)}
          </small>
        </span>
        <input
          value={seed()}
          readOnly={!screen.allows().calculator}
          autocomplete="off"
          spellcheck={false}
          onChange={({ target }) => change(target)}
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
