/** The text in the program editor. It is stored at each keystroke, and all tabs show the same. */

import { createSignal } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import {
  makeUnfinished,
  parseProgramDraft,
  type ProgramDraft,
} from '../../formats/stored/unfinished.ts';
import { oncePerPage } from '../context.ts';
import { readOne } from '../platform/store.ts';

const DRAFT = 'program-draft';

/** Whether the text is still its original with some changes, and not another listing in its place. */
export function isEditOf(original: string | null, text: string): boolean {
  const originalLines = new Set(original?.split('\n'));
  const numbered = text.split('\n').filter((line) => /^\d\d+ /.test(line));
  const unchanged = numbered.filter((line) => originalLines.has(line));
  return unchanged.length > 0 && unchanged.length * 2 >= numbered.length;
}

export const draftOf = oncePerPage((page) => {
  const { text, leader, dialogs } = page;
  const { storage } = page.platform;
  const read = (): ProgramDraft | null => readOne(storage.shared, DRAFT, parseProgramDraft) ?? null;
  const [current, setCurrent] = createSignal(read());
  storage.onChange((key) => key === DRAFT && setCurrent(read()));

  /** Text that is too long to be a program is not stored, so that it cannot fill the storage. */
  function open(text: string, original: string | null = null): void {
    setCurrent({ text, original });
    if (text.length > LIMITS.programBytes) return;
    void leader.run(() => storage.shared.writeOrHold(DRAFT, makeUnfinished({ text, original })));
  }

  function close(): void {
    setCurrent(null);
    void leader.run(() => storage.shared.remove(DRAFT));
  }

  function hasChanges(): boolean {
    const draft = current();
    return draft !== null && draft.text.trim() !== '' && draft.text !== draft.original;
  }

  return {
    current,
    open,
    close,
    hasChanges,
    type: (typed: string): void => open(typed, current()?.original),
    async discard(): Promise<void> {
      if (!hasChanges() || (await dialogs.ask(text().programs.askToDiscard))) close();
    },
  };
});
