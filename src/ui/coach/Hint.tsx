import { For, Show, type JSX } from 'solid-js';
import { createHints } from '../features/hint.ts';
import { withAllWords } from '../state/allWords.ts';
import { usePage } from '../widgets/context.ts';
import { Choice } from '../widgets/fields.tsx';
import '../widgets/dialogs.css';
import './coach.css';

export default function Hint(): JSX.Element {
  const page = usePage();
  const { text, preferences } = withAllWords(page);
  const hints = createHints(page);
  return (
    <div class="panel hint">
      <Show when={hints.goals().length > 1}>
        <Choice
          label={text().hint.aim}
          value={hints.goal()}
          choices={hints.goals().map((goal) => [goal, text().hint.aims[goal]] as const)}
          onChange={(aim) => preferences.remember({ aim })}
        />
      </Show>
      <Show when={hints.moves().length > 0} fallback={<p class="soft">{hints.whyNone()}</p>}>
        <h2>
          {text().hint.title} <small>{hints.measure()}</small>
        </h2>
        <For each={hints.moves()}>
          {(move) => (
            <button type="button" class="move" onClick={() => hints.play(move)}>
              <kbd>{hints.keysText(move)}</kbd>
              <span>{hints.inWords(move)}</span>
              <b>{hints.worthOf(move)}</b>
            </button>
          )}
        </For>
        <Show when={hints.remark()}>
          <p class="remark">{hints.remark()}</p>
        </Show>
      </Show>
    </div>
  );
}
