/** The games, and the calculators, that were set aside. */
import { createSignal, onCleanup, type Accessor } from 'solid-js';
import { atRest } from '../../hp41/calculator.ts';
import { EMPTY_DESK, type Desk } from '../../match/desk.ts';
import { adjustIfChanged } from '../../match/manage.ts';
import { continueGame, type ShelvedGame } from '../../match/shelf.ts';
import { progressLine } from '../../text/guide.ts';
import type { Cancel } from '../ports.ts';
import type { Page } from '../state/page.ts';
import { readShelf, readSlot, SHELF, shelving, type Slot } from '../storage/shelf.ts';

interface Shelf {
  /** Newest first. */
  readonly slots: Accessor<readonly Slot[]>;
  readonly resume: (slot: Slot) => Promise<boolean>;
  readonly discard: (slot: Slot) => Promise<void>;
}

/** Under the player's present letters and honour setting. */
function continued({ preferences }: Page, desk: Desk, shelved: ShelvedGame): Desk {
  const letters = preferences.lettersFor(shelved.game.setup.rules);
  const { honour } = preferences.settings();
  return adjustIfChanged(continueGame(desk, shelved), { letters, honour });
}

/** A calculator changes places with the one in hand. */
function takeDown(page: Page, key: string): void {
  const { ports, notices, dialogs, cues, session } = page;
  const { shared } = ports.storage;
  const before = session.newest();
  // Another tab may have taken it, or put it back further on, since the list was drawn.
  const slot = readSlot(shared, key);
  if (!slot) return;
  const inHand = { calculator: atRest(before.calculator), savedAt: ports.clock.now() };
  const [desk, entries] =
    'game' in slot
      ? [continued(page, before, slot), []]
      : [{ calculator: slot.calculator, game: null }, shelving(shared, inHand, null)];
  if (session.saveWith(desk, { removed: [key], entries })) cues.perform([]);
  else notices.notify((text) => text.games.noRoomToFetch);
  dialogs.close();
}

export function describeSlot({ text }: Page, slot: Slot): { title: string; details: string } {
  const words = text().games;
  if (!('game' in slot)) {
    const used = slot.calculator.registers.filter((value) => value !== 0).length;
    return { title: words.calculator, details: words.dated(words.inUse(used), slot.savedAt) };
  }
  const { rules, seats } = slot.game.setup;
  const names = seats.map(({ name }) => name);
  return {
    title: words.shelved(text().rules.name(rules), names),
    details: words.dated(progressLine(continueGame(EMPTY_DESK, slot), text()), slot.savedAt),
  };
}

export function createShelf(page: Page): Shelf {
  const { ports, text, dialogs, actions } = page;
  const { storage } = ports;
  const [slots, setSlots] = createSignal(readShelf(storage.shared).slots);
  const reread = (): void => void setSlots(readShelf(storage.shared).slots);
  // An import in another tab changes many at once, and one reading does for them all.
  let cancel: Cancel | undefined;
  function rereadSoon(): void {
    cancel?.();
    cancel = ports.clock.after(0, reread);
  }
  onCleanup(storage.onChange((key) => key.startsWith(SHELF) && rereadSoon()));

  return {
    slots,
    async resume(slot) {
      const { continueGame: aboutGame, swapCalculator } = text().questions;
      const question = 'game' in slot ? aboutGame : swapCalculator;
      const isThere = storage.shared.get(slot.key) !== null;
      const agreed = isThere && (await actions.makeRoom(question, () => takeDown(page, slot.key)));
      if (dialogs.current()) reread();
      return agreed;
    },
    async discard(slot) {
      const { discardGame, discardCalculator } = text().questions;
      if (!(await dialogs.ask('game' in slot ? discardGame : discardCalculator))) return;
      // If another tab has played on with it meanwhile, it is not what the player agreed to lose.
      if (readSlot(storage.shared, slot.key)?.ordinal === slot.ordinal)
        storage.shared.remove(slot.key);
      reread();
    },
  };
}
