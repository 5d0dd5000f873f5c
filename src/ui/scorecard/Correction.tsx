import { Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { CorrectEntry } from './CorrectEntry.tsx';
import { pickedCellOf, type PickedCell } from './pickedCell.ts';
import { Rename } from './Rename.tsx';

/** The dialog for a name or an entry, while one is picked. */
export function CorrectionOf(props: { readonly picked?: PickedCell }): JSX.Element {
  return (
    <Show when={props.picked} keyed>
      {(picked) => (picked.box ? <CorrectEntry picked={picked} /> : <Rename picked={picked} />)}
    </Show>
  );
}

export default function Correction(): JSX.Element {
  const { picked } = pickedCellOf(usePage());
  return <CorrectionOf picked={picked()} />;
}
