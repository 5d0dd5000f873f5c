/** Prints programs as barcode for the wand, at true size. No row is split between two sheets. */
import { For, type JSX } from 'solid-js';
import { BAR_HEIGHT, barsOf, ROW_WIDTH } from '../../formats/programs/barcode/drawing.ts';
import { barcodesOf, type BarcodeRow } from '../../formats/programs/barcode/rows.ts';
import type { Instruction } from '../../hp41/state.ts';
import { usePage } from '../context.ts';
import { PrintButton } from '../widgets/PrintButton.tsx';

function Bars(props: { readonly row: BarcodeRow }): JSX.Element {
  const { text } = usePage();
  return (
    <figure>
      <figcaption>{text().programs.barcodeRow(props.row.number, ...props.row.lines)}</figcaption>
      <svg
        width={`${ROW_WIDTH}pt`}
        height={`${BAR_HEIGHT}pt`}
        viewBox={`0 0 ${ROW_WIDTH} ${BAR_HEIGHT}`}
      >
        <For each={barsOf(props.row)}>
          {({ x, width }) => <rect x={x} width={width} height={BAR_HEIGHT} />}
        </For>
      </svg>
    </figure>
  );
}

export function BarcodeButton(props: {
  readonly instructions: readonly Instruction[];
  /** What the heading says beside the program's name. */
  readonly subtitle?: string;
  readonly children: JSX.Element;
}): JSX.Element {
  const { text } = usePage();
  return (
    <PrintButton
      paper={
        <For each={barcodesOf(props.instructions)}>
          {({ name, registers, rows }) => (
            <section class="barcode">
              <h1>{[name, props.subtitle].filter(Boolean).join(' · ')}</h1>
              <p>{text().programs.barcodeNote(registers, rows.length)}</p>
              <For each={rows}>{(row) => <Bars row={row} />}</For>
            </section>
          )}
        </For>
      }
    >
      {props.children}
    </PrintButton>
  );
}
