import { For, Show, type JSX } from 'solid-js';
import { createHints } from '../features/hint.ts';
import { usePage } from '../widgets/context.ts';
import './coach.css';

export default function Hint(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const hints = createHints(page);
  return (
    <div class="panel hint">
      <Show when={hints.moves()[0]} fallback={<p class="soft">{hints.whyNone()}</p>}>
        {(best) => (
          <>
            <h2>
              {text().hint.title} <small>{text().hint.expected(best().expected)}</small>
            </h2>
            <For each={hints.moves()}>
              {(move, at) => (
                <button type="button" class="move" onClick={() => hints.play(move)}>
                  <kbd>{hints.keysText(move)}</kbd>
                  <span>{hints.inWords(move)}</span>
                  <b>
                    {at() === 0
                      ? text().hint.best
                      : text().hint.cost(best().expected - move.expected)}
                  </b>
                </button>
              )}
            </For>
          </>
        )}
      </Show>
    </div>
  );
}
