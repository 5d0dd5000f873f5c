/** The games, and the calculators, that were set aside. */
import { createSignal, onCleanup } from 'solid-js';
import { atRest } from '../../hp41/calculator.ts';
import { EMPTY_DESK, type Desk } from '../../match/desk.ts';
import { listingGameInProgress } from '../../match/listingGame.ts';
import { adjustIfChanged } from '../../match/manage.ts';
import { continueGame, inventoryOf, type ShelvedGame } from '../../match/shelf.ts';
import { progressLine } from '../../text/guide.ts';
import type { Page } from '../context.ts';
import type { Cancel } from '../platform/platform.ts';
import { makeRoom } from '../session/displace.ts';
import { readShelf, readSlot, SHELF, type Slot } from '../session/shelf.ts';

/** Under the player's present letters and honour setting. */
function continued({ preferences }: Page, desk: Desk, shelved: ShelvedGame): Desk {
  const letters = preferences.lettersFor(shelved.game.setup.rules);
  const { honour } = preferences.settings();
  return adjustIfChanged(continueGame(desk, shelved), { letters, honour });
}

/** A calculator changes places with the one in hand. */
async function takeDown(page: Page, key: string): Promise<void> {
  const { platform, notices, dialogs, session } = page;
  dialogs.close();
  const isStored = await session.change((before) => {
    // Another tab may have taken it, or put it back further on, since the list was drawn.
    const slot = readSlot(platform.storage.shared, key);
    if (!slot) return before;
    const stored = { removed: [key] };
    if ('game' in slot) return { desk: continued(page, before, slot), stored };
    const setAside = [{ calculator: atRest(before.calculator) }];
    return { desk: { calculator: slot.calculator, game: null }, setAside, stored };
  });
  if (!isStored) notices.show('no-room-to-fetch', (text) => text.games.noRoomToFetch);
}

export function describeSlot({ text }: Page, slot: Slot): { title: string; details: string } {
  const words = text().games;
  if (!('game' in slot)) {
    const desk = { calculator: slot.calculator, game: null };
    const title = listingGameInProgress(desk) ? words.listingGame : words.calculator;
    return { title, details: words.dated(words.inUse(inventoryOf(desk)), slot.savedAt) };
  }
  const { rules, seats } = slot.game.setup;
  const names = seats.map(({ name }) => name);
  return {
    title: words.shelved(text().rules.name(rules), names),
    details: words.dated(progressLine(continueGame(EMPTY_DESK, slot), text()), slot.savedAt),
  };
}

export function createShelf(page: Page) {
  const { platform, leader, text, dialogs } = page;
  const { storage } = platform;
  const [slots, setSlots] = createSignal(readShelf(storage.shared).slots);
  const reread = (): void => void setSlots(readShelf(storage.shared).slots);
  // An import in another tab changes many at once, and one reading does for them all.
  let cancel: Cancel | undefined;
  function rereadSoon(): void {
    cancel?.();
    cancel = platform.clock.after(0, reread);
  }
  onCleanup(storage.onChange((key) => key.startsWith(SHELF) && rereadSoon()));

  return {
    /** Newest first. */
    slots,
    async resume(slot: Slot): Promise<boolean> {
      const { continueGame: aboutGame, swapCalculator } = text().questions;
      const question = 'game' in slot ? aboutGame : swapCalculator;
      const agreed = await leader.run(
        () =>
          storage.shared.get(slot.key) !== null &&
          makeRoom(page, question, () => takeDown(page, slot.key)),
      );
      if (dialogs.current()) reread();
      return agreed;
    },
    async discard(slot: Slot): Promise<void> {
      const { discardGame, discardCalculator } = text().questions;
      if (!(await dialogs.ask('game' in slot ? discardGame : discardCalculator))) return;
      // If another tab has played on with it meanwhile, it is not what the player agreed to lose.
      await leader.run(() => {
        if (readSlot(storage.shared, slot.key)?.ordinal === slot.ordinal)
          storage.shared.remove(slot.key);
      });
      reread();
    },
  };
}
