import { Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { pickedCellOf } from './pickedCell.ts';
import { Scorecard } from './Scorecard.tsx';

/** The whole card in a dialog, for a screen on which it shows one seat at a time. */
export function AllScores(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  return (
    <Dialog title={text().menu.scores}>
      <Show when={pickedCellOf(page).canRename()}>
        <p class="soft">{text().scorecard.aboutCorrecting(screen.setup().dice === 'real')}</p>
      </Show>
      <Scorecard />
    </Dialog>
  );
}
