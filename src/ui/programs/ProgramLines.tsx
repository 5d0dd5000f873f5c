/**
 * The lines of the present program. Only those in or near view are in the page: a line that is keyed in
 * renumbers all after it, and a browser takes several frames to lay out two thousand rows.
 */
import {
  createEffect,
  createMemo,
  createSelector,
  createSignal,
  For,
  on,
  onCleanup,
  onMount,
  type JSX,
} from 'solid-js';
import { spellInstruction } from '../../formats/programs/spelling.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import { END } from '../../hp41/program/instruction.ts';
import type { Instruction } from '../../hp41/state.ts';
import { usePage } from '../context.ts';
import type { Programs } from './programs.ts';
import './programLines.css';

/** The same as `--row` in programLines.css. */
const ROW_PIXELS = 21;
/** The rows that are drawn beyond each edge, so that quick scrolling shows no gap. */
const SPARE_ROWS = 20;

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The list alone scrolls: on a phone, the page must stay at the keys. */
function keepNearMiddle(list: HTMLElement, line: number): void {
  const middle = (line - 0.5) * ROW_PIXELS - list.clientHeight / 2;
  if (Math.abs(list.scrollTop - middle) > list.clientHeight / 3) list.scrollTop = middle;
}

/** A click on it does what GTO .nnn does from the keyboard. */
function Line(props: {
  readonly programs: Programs;
  readonly number: number;
  readonly isPresent: boolean;
}): JSX.Element {
  const all = (): readonly Instruction[] => props.programs.present().instructions;
  const words = createMemo(() =>
    spellInstruction(all()[props.number - 1] ?? END, props.programs.slots()),
  );
  return (
    <li
      classList={{ label: words().startsWith('LBL ') }}
      aria-current={props.isPresent ? 'step' : undefined}
      aria-posinset={props.number}
      aria-setsize={all().length}
      onClick={() => props.programs.goToLine(props.number)}
    >
      <span>{twoDigits(props.number)}</span> {words()}
    </li>
  );
}

export function ProgramLines(props: { readonly programs: Programs }): JSX.Element {
  const { text } = usePage();
  let list!: HTMLOListElement;
  const length = createMemo(() => props.programs.present().instructions.length);
  // From line 00, the first line is the next to run.
  const presentLine = createMemo(() => Math.max(props.programs.location().line, 1));
  const isPresent = createSelector(presentLine);

  const [firstInView, setFirstInView] = createSignal(1);
  const [rowsInView, setRowsInView] = createSignal(0);
  const first = createMemo(() => Math.max(Math.min(firstInView(), length()) - SPARE_ROWS, 1));
  const last = createMemo(() => Math.min(firstInView() + rowsInView() + SPARE_ROWS, length()));

  const noteScroll = (): void => void setFirstInView(1 + Math.floor(list.scrollTop / ROW_PIXELS));

  function showPresentLine(): void {
    keepNearMiddle(list, presentLine());
    noteScroll();
  }

  /** On a phone the list has no size, and so cannot scroll, until it comes into view. */
  function noteSize(): void {
    setRowsInView(Math.ceil(list.clientHeight / ROW_PIXELS));
    showPresentLine();
  }

  createEffect(on([presentLine, () => props.programs.present()], showPresentLine));
  onMount(() => {
    const observer = new ResizeObserver(noteSize);
    observer.observe(list);
    onCleanup(() => observer.disconnect());
  });

  return (
    <ol
      ref={list}
      class="listing"
      style={{ '--rows-above': first() - 1, '--rows-below': length() - last() }}
      translate="no"
      tabindex="0"
      aria-label={text().programs.listing}
      onScroll={noteScroll}
    >
      <For each={range(first(), last())}>
        {(line) => <Line programs={props.programs} number={line} isPresent={isPresent(line)} />}
      </For>
    </ol>
  );
}
