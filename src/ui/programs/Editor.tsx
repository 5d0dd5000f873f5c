/** A listing as text, with a band behind each line that was refused, is in doubt, or is taken for prose. */
import { createEffect, createMemo, For, on, onMount, Show, type JSX } from 'solid-js';
import type { LineDoubt } from '../../formats/programs/lines.ts';
import { capital } from '../../text/capital.ts';
import { printable } from '../../text/problem.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { draftOf } from './draft.ts';
import type { Loading } from './loading.ts';

/** Only so many lines get a band, since a whole web page may have been pasted. */
const MOST_MARKS = 300;

/** A layer of the field's background, which scrolls with its text. */
const band = (line: number, color: string): string =>
  `linear-gradient(${color} 0 0) 0 calc(var(--inset) + ${line - 1} * 1lh) / 100% 1lh no-repeat local`;

const countLines = (text: string): number => text.trim().split('\n').length;

/** Whether a paste has a label and an END, or most of the lines of the text that it corrects. */
const isWholeListing = (pasted: string, corrected: string): boolean =>
  (/LBL\W/i.test(pasted) && /\bEND\b/i.test(pasted)) ||
  countLines(pasted) > Math.max(countLines(corrected) / 2, 1);

/** Where a line of the text begins and ends. */
function rangeOf(text: string, line: number): [start: number, end: number] {
  const lines = text.split('\n').slice(0, line);
  const end = lines.join('\n').length;
  return [end - (lines.at(-1)?.length ?? 0), end];
}

function Doubts(props: {
  readonly doubts: readonly LineDoubt[];
  readonly onPick: (line: number) => void;
}): JSX.Element {
  const { text } = usePage();
  return (
    <ul class="doubts" aria-label={text().programs.doubts}>
      <For each={props.doubts.slice(0, MOST_MARKS)}>
        {({ line, why }) => (
          <li>
            <button type="button" class="warning" onClick={() => props.onPick(line)}>
              {capital(printable(why(text().problems)))}.
            </button>
          </li>
        )}
      </For>
    </ul>
  );
}

export function Editor(props: { readonly loading: Loading }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const draft = draftOf(page);
  const marks = createMemo(() => props.loading.marks());
  const refusedLine = createMemo(() => props.loading.refusedLine());
  /** The line that the person is asked to look at first. */
  const pointedLine = (): number | undefined => refusedLine() ?? marks().doubts[0]?.line;
  let field!: HTMLTextAreaElement;

  function background(): string {
    const doubted = new Set(marks().doubts.map(({ line }) => line));
    const bands = (lines: readonly number[], color: string): string[] =>
      lines.slice(0, MOST_MARKS).map((line) => band(line, color));
    const refused = refusedLine();
    return [
      ...bands(refused ? [refused] : [], 'var(--refused)'),
      ...bands([...doubted], 'var(--doubted)'),
      ...bands(
        marks().prose.filter((line) => !doubted.has(line)),
        'var(--line)',
      ),
      'var(--field)',
    ].join();
  }

  /** The cursor leads there too, for those who cannot see the band. */
  function goToLine(line: number | undefined): void {
    if (line === undefined) return;
    const [, end] = rangeOf(field.value, line);
    field.focus({ preventScroll: true });
    field.setSelectionRange(end, end);
    const height = parseFloat(getComputedStyle(field).lineHeight);
    field.scrollTo({ left: 0, top: line * height - field.clientHeight / 2 });
  }

  /**
   * What is pasted into a listing that would not load is its correction. A whole listing takes the
   * place of the text, and a line or two take the place of the marked one, if the cursor is still there.
   */
  function pasteCorrection(event: ClipboardEvent): void {
    const { value, selectionStart, selectionEnd } = field;
    if (!props.loading.isHeldBack() || selectionStart !== selectionEnd) return;
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (!isWholeListing(pasted, value)) {
      const [start, end] = rangeOf(value, pointedLine() ?? 0);
      if (selectionStart === end) field.setSelectionRange(start, end);
    } else if (props.loading.holdsTypedText()) {
      // The browser then does the replacing, and so can undo it.
      field.select();
    } else {
      event.preventDefault();
      void props.loading.receive(pasted);
    }
  }

  onMount(() => field.focus({ preventScroll: true }));
  createEffect(
    on(
      () => props.loading.outcomes(),
      () => goToLine(pointedLine()),
    ),
  );

  async function discard(): Promise<void> {
    await draft.discard();
    if (!draft.current()) props.loading.forget();
  }

  return (
    <>
      <Show when={props.loading.editedProgram()}>
        {(edited) => <small>{text().programs.replaces(edited().name)}</small>}
      </Show>
      <textarea
        ref={(element) => (field = element)}
        aria-label={text().programs.draft}
        aria-invalid={refusedLine() !== undefined}
        placeholder={'01 LBL "AREA"\n02 X^2\n03 PI\n04 *\n05 END'}
        spellcheck={false}
        autocapitalize="off"
        style={{ background: background() }}
        value={draft.current()?.text}
        onInput={({ target }) => draft.type(target.value)}
        onPaste={pasteCorrection}
      />
      <Show when={marks().prose.length > 0}>
        <small>{text().programs.skippedInEditor}</small>
      </Show>
      <Show when={marks().doubts.length > 0}>
        <Doubts doubts={marks().doubts} onPick={goToLine} />
      </Show>
      <div class="actions">
        <Button class="primary grow" onClick={() => props.loading.putInMemory()}>
          {marks().doubts.length > 0 ? text().programs.acceptDoubts : text().programs.putInMemory}
        </Button>
        <Button onClick={discard}>{text().programs.cancel}</Button>
      </div>
    </>
  );
}
