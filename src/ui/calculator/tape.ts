/** The paper that the printer has put out. All tabs show the same, and it outlasts a reload. */
import { createSignal, onCleanup, untrack } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { makeStoredTape, parseStoredTape, type Tape } from '../../formats/stored/printerSchema.ts';
import { printedIn } from '../../match/facts.ts';
import { oncePerPage } from '../context.ts';
import { readOne } from '../platform/store.ts';

const TAPE = 'tape';
const BLANK: Tape = { lines: [], dropped: 0 };
/** A long tape is slow to write, so it is saved this often at most, and before another tab leads. */
const SAVE_MS = 1000;

export const tapeOf = oncePerPage(({ platform: { storage, clock }, leader, session }) => {
  const read = (): Tape => readOne(storage.shared, TAPE, parseStoredTape) ?? BLANK;
  const [current, setCurrent] = createSignal(read());
  let cancelSaving: (() => void) | undefined;
  onCleanup(() => cancelSaving?.());

  function save(): void {
    if (!cancelSaving) return;
    cancelSaving();
    cancelSaving = undefined;
    storage.shared.writeOrHold(TAPE, makeStoredTape(untrack(current)));
  }

  function change(tape: Tape): void {
    setCurrent(tape);
    cancelSaving ??= clock.after(SAVE_MS, () => void leader.run(save));
  }

  session.onFacts((facts) => {
    const printed = printedIn(facts);
    if (printed.length === 0) return;
    const { lines, dropped } = untrack(current);
    const excess = Math.max(lines.length + printed.length - LIMITS.tapeLines, 0);
    change({ lines: lines.concat(printed).slice(excess), dropped: dropped + excess });
  });
  const follow = (): void => void (cancelSaving || setCurrent(read()));
  storage.onChange((key) => key === TAPE && follow());
  leader.onArrive(follow);
  leader.onLeave(save);

  return { current, tearOff: (): Promise<void> => leader.run(() => change(BLANK)) };
});
