import { createEffect, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { enterSeed, seedText } from '../features/seed.ts';
import { Button } from '../widgets/Button.tsx';
import { usePage } from '../widgets/context.ts';
import { Marked } from '../widgets/Marked.tsx';

export function StuckSeed(): JSX.Element {
  const { text, actions } = usePage();
  return (
    <div class="panel stack">
      <p>
        <Marked text={text().tools.seedIsStuck} />
      </p>
      <Button onClick={actions.chooseSeed}>{text().tools.newSeed}</Button>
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
  const page = usePage();
  const { text, view } = page;
  const [problem, setProblem] = createSignal<string | null>(null);
  const seed = createMemo(() => seedText(page));

  createEffect(on(seed, () => setProblem(null)));

  // The field always shows the seed in force, and the refusal quotes what was typed.
  function change(input: HTMLInputElement): void {
    setProblem(enterSeed(page, input.value));
    input.value = seed();
  }

  return (
    <>
      <label class="setting">
        <span>
          {text().tools.seed}{' '}
          <small>
            {view.status() === 'over'
              ? text().tools.seedOfNextGame
              : text().tools.seedFor(view.setup().dice)}
          </small>
        </span>
        <input
          value={seed()}
          readOnly={view.viewing() !== null}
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
