/** The tape as a strip of paper. Only the lines in view are drawn, since there may be thousands. */
import {
  createEffect,
  createMemo,
  createSignal,
  Index,
  on,
  onCleanup,
  onMount,
  Show,
  type JSX,
} from 'solid-js';
import type { Tape } from '../../../formats/stored/printerSchema.ts';
import { printedCharacter } from '../../../formats/tape.ts';
import {
  CHARACTER_WIDTH,
  DOTS_IN_COLUMN,
  LINE_WIDTH,
  placedMarks,
  type PaperLine,
} from '../../../hp41/paper.ts';
import { usePage } from '../../context.ts';

/** A line's height in dots, and a dot's size on the screen. */
const LINE_HEIGHT = 12;
const DOT_PX = 1.4;
const LINE_PX = Math.round(LINE_HEIGHT * DOT_PX);
/** Lines drawn beyond each edge, so that quick scrolling shows no blank paper. */
const SPARE_LINES = 10;

type Placed = ReturnType<typeof placedMarks>;

/**
 * Each character is centred in its own place, whatever font the browser finds for it. The small x that
 * marks a plot belongs in the middle of the line.
 */
function Characters(props: { readonly marks: Placed; readonly scale: number }): JSX.Element {
  const characters = createMemo(() =>
    props.marks.flatMap(({ value, column }) =>
      [...printedCharacter(value).replace('ₓ', '×')].map((sign) => ({ sign, column })),
    ),
  );
  const centres = (): number[] =>
    characters().map(({ column }) => column / props.scale + CHARACTER_WIDTH / 2);
  const signs = (): string[] => characters().map(({ sign }) => sign);
  return (
    <Show when={props.marks.length > 0}>
      <text x={centres().join(' ')} y={DOTS_IN_COLUMN + 2} transform={`scale(${props.scale} 1)`}>
        {signs().join('')}
      </text>
    </Show>
  );
}

const dotsPath = (columns: Placed): string =>
  columns
    .flatMap(({ value, column }) =>
      Array.from({ length: DOTS_IN_COLUMN }, (_, row) =>
        (value >> row) & 1 ? `M${column} ${row + 2}h1v1h-1z` : '',
      ),
    )
    .join('');

function Line(props: { readonly line: PaperLine }): JSX.Element {
  const marks = createMemo(() => placedMarks(props.line));
  const ofKind = (kind: Placed[number]['kind']): Placed => marks().filter((it) => it.kind === kind);
  return (
    <svg viewBox={`0 0 ${LINE_WIDTH} ${LINE_HEIGHT}`} width={LINE_WIDTH * DOT_PX} height={LINE_PX}>
      <Characters marks={ofKind('character')} scale={1} />
      <Characters marks={ofKind('wideCharacter')} scale={2} />
      <path d={dotsPath(ofKind('dots'))} />
    </svg>
  );
}

export function Paper(props: { readonly tape: Tape }): JSX.Element {
  const { text } = usePage();
  let view!: HTMLDivElement;
  /** The first line in view. It is null while the view follows the newest line. */
  const [top, setTop] = createSignal<number | null>(null);
  const [height, setHeight] = createSignal(0);
  const count = (): number => props.tape.lines.length;
  const first = createMemo(() =>
    Math.max(Math.min(top() ?? Infinity, count() - height()) - SPARE_LINES, 0),
  );

  function noteScroll(): void {
    const isAtEnd = view.scrollTop + view.clientHeight > view.scrollHeight - LINE_PX;
    setTop(isAtEnd ? null : Math.floor(view.scrollTop / LINE_PX));
  }

  const resizing = new ResizeObserver(() => setHeight(Math.ceil(view.clientHeight / LINE_PX)));
  onMount(() => resizing.observe(view));
  onCleanup(() => resizing.disconnect());
  createEffect(
    on([count, height], () => top() === null && view.scrollTo({ top: view.scrollHeight })),
  );

  return (
    <div
      ref={(element) => (view = element)}
      class="tape"
      role="group"
      tabindex="0"
      aria-label={text().printer.tape}
      onScroll={noteScroll}
    >
      <div class="paper">
        <div style={{ height: `${count() * LINE_PX}px`, 'padding-top': `${first() * LINE_PX}px` }}>
          <Index each={props.tape.lines.slice(first(), first() + height() + 2 * SPARE_LINES)}>
            {(line) => <Line line={line()} />}
          </Index>
        </div>
      </div>
    </div>
  );
}
