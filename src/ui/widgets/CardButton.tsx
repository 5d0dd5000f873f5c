import type { JSX } from 'solid-js';
import { mustChooseBox } from '../features/turn.ts';
import { usePage } from './context.ts';

/** On a narrow screen, brings the scorecard out and puts it away. */
export function CardButton(): JSX.Element {
  const page = usePage();
  const { cardIsOut, setCardIsOut } = page.dialogs;
  return (
    <button
      type="button"
      class="button when-narrow"
      classList={{ primary: mustChooseBox(page) && !cardIsOut() }}
      aria-pressed={cardIsOut()}
      onClick={() => setCardIsOut(!cardIsOut())}
    >
      {page.text().scorecard.button}
    </button>
  );
}
