/** The games that were set aside. */
import { createSignal, type Accessor } from 'solid-js';
import type { Page } from '../state/page.ts';
import type { Slot } from '../storage/memory.ts';

interface Shelf {
  readonly slots: Accessor<readonly Slot[]>;
  readonly resume: (slot: Slot) => Promise<boolean>;
  readonly discard: (slot: Slot) => Promise<void>;
}

export function createShelf({ text, dialogs, session: { shelf }, actions }: Page): Shelf {
  const [slots, setSlots] = createSignal(shelf.shelved());
  return {
    slots,
    resume: (slot) =>
      actions.makeRoom(text().questions.continueGame, () => {
        actions.intervene(() => slot.desk);
        shelf.discard(slot);
        dialogs.close();
      }),
    async discard(slot) {
      if (!(await dialogs.ask(text().questions.discardGame))) return;
      shelf.discard(slot);
      setSlots(shelf.shelved());
    },
  };
}
