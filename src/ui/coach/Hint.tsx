import { For, Show, type JSX } from 'solid-js';
import type { Advice } from '../../solver/advice.ts';
import { usePage } from '../context.ts';
import { Choice } from '../widgets/fields.tsx';
import { createBestMoves } from './bestMoves.ts';
import { Why } from './Why.tsx';
import './coach.css';

/** Where there is no room for the other moves beside the card, they wait behind their heading. */
const ROOMY = '(width >= 43.75em) and (height >= 45em)';

export default function Hint(): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  const best = createBestMoves(page);
  const moveButton = (move: Advice): JSX.Element => (
    <button type="button" class="move" onClick={() => best.play(move)}>
      <kbd>{best.keysText(move)}</kbd>
      <span>{best.inWords(move)}</span>
      <b>{best.worthOf(move)}</b>
    </button>
  );

  return (
    <section class="panel hint" aria-label={text().play.hint} tabindex="0">
      <Show when={best.moves()[0]} keyed fallback={<p class="soft">{best.whyNone()}</p>}>
        {moveButton}
      </Show>
      <Why of={best.why()} />
      <Show when={best.isWhole() && best.remark()}>
        <p class="remark">{best.remark()}</p>
      </Show>
      <details open={matchMedia(ROOMY).matches} hidden={!best.isWhole()}>
        <summary>
          {text().hint.otherMoves} <small>{best.measure()}</small>
        </summary>
        <For each={best.moves().slice(1)}>{moveButton}</For>
        <Show when={best.goals().length > 1}>
          <Choice
            label={text().hint.aim}
            value={best.goal()}
            choices={best.goals()}
            wordsOf={(goal) => ({ label: text().hint.aims[goal] })}
            onChange={(aim) => preferences.remember({ aim })}
          />
        </Show>
      </details>
    </section>
  );
}
