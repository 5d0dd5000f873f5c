/** The list of what was set aside, and the ways back from it. */
import { createSignal, onCleanup } from 'solid-js';
import { atRest } from '../../hp41/calculator.ts';
import type { Calculator } from '../../hp41/state.ts';
import { EMPTY_DESK } from '../../match/desk.ts';
import { factOf } from '../../match/facts.ts';
import { copyHasGameInProgress } from '../../match/yamsCopyGame.ts';
import { deskWith } from '../../match/ownRegisters.ts';
import {
  calculatorOn,
  continueGame,
  inventoryOf,
  putBack,
  type Contents,
  type SetAsideGame,
} from '../../match/setAside.ts';
import { progressLine } from '../../text/guide.ts';
import type { Page } from '../context.ts';
import type { Cancel } from '../platform/platform.ts';
import type { Changes } from '../platform/store.ts';
import { makeRoom } from '../session/makeRoom.ts';
import type { Wording } from '../shell/notices.ts';
import {
  keyFor,
  readSetAside,
  readSetAsideItem,
  SET_ASIDE,
  type SetAsideItem,
} from '../storage/setAside.ts';
import { classicOf } from './classics.ts';
import { resumeGame } from './resume.ts';

export function kindOf(item: Contents): 'game' | 'values' | 'calculator' {
  if ('game' in item) return 'game';
  return 'values' in item ? 'values' : 'calculator';
}

/** The game goes on at once, as it was left, and so with its classic if it has one. */
async function continueWith(page: Page, item: SetAsideGame, stored: Changes): Promise<void> {
  const { preferences, session } = page;
  if (!(await session.takeRegisters((before) => ({ desk: continueGame(before, item), stored }))))
    return;
  preferences.remember({ classic: classicOf(preferences.own(), item.game.setup) });
  await resumeGame(page);
}

/** A calculator changes places with the one in hand. */
async function swapIn(
  { text, cues, session }: Page,
  calculator: Calculator,
  stored: Changes,
): Promise<void> {
  const isStored = await session.change((before) => {
    const setAside = [{ calculator: atRest(calculatorOn(before)) }];
    return { desk: deskWith(calculator), setAside, stored };
  });
  if (isStored) cues.makeRemark(text().games.swapped);
  else session.reportNoRoom();
}

/** Call it as the leader, once no game is in progress. */
function takeOut(page: Page, key: string): Promise<unknown> | undefined {
  const { platform, dialogs, notices, session } = page;
  dialogs.close();
  notices.dismiss(key);
  // Another tab may have taken it, or put it back further on, since the list was drawn.
  const item = readSetAsideItem(platform.storage.shared, key);
  if (!item) return undefined;
  const stored = { removed: [key] };
  if ('game' in item) return continueWith(page, item, stored);
  if ('calculator' in item) return swapIn(page, item.calculator, stored);
  return session.takeRegisters(
    (before) => ({ desk: putBack(before, item), stored }),
    [...item.values.keys(), ...item.others.keys()],
  );
}

/** Returns false if the player would rather keep the game in progress. */
export function retrieveItem(page: Page, item: Contents, key: string): Promise<boolean> {
  const { platform, leader, text } = page;
  const question = text().questions.retrieve[kindOf(item)];
  return leader.run(
    () =>
      platform.storage.shared.get(key) !== null &&
      makeRoom(page, question, () => takeOut(page, key)),
  );
}

/** When something is set aside without a question first, a notice says so and offers it back. */
export function offerWhatWasSetAside(page: Page): void {
  const { notices, session } = page;
  const offered: string[] = [];
  function offer(item: Contents, words: Wording): void {
    const key = keyFor(item);
    offered.push(key);
    notices.show(key, words, {
      label: (text) => text.games.retrieve[kindOf(item)],
      run: () => retrieveItem(page, item, key),
    });
  }
  session.onSetAside((items) => {
    for (const item of items)
      if ('values' in item) offer(item, (text) => text.games.valuesKept([...item.values.keys()]));
  });
  session.onFacts((facts) => {
    // The next move dismisses these notices. Saved games still lists what they offered.
    if (factOf(facts, 'kept') ?? factOf(facts, 'filled'))
      offered.splice(0).forEach(notices.dismiss);
    const { contents } = factOf(facts, 'setAside') ?? {};
    if (contents && 'calculator' in contents) offer(contents, (text) => text.games.copyGameKept);
  });
}

export function describeItem(
  { text }: Page,
  item: SetAsideItem,
): { title: string; details: string } {
  const words = text().games;
  if ('values' in item) {
    const details = words.dated(words.from([...item.values.keys()]), item.savedAt);
    return { title: words.values, details };
  }
  if ('calculator' in item) {
    const desk = deskWith(item.calculator);
    const title = copyHasGameInProgress(desk) ? words.copyGame : words.calculator;
    return { title, details: words.dated(words.inUse(inventoryOf(desk)), item.savedAt) };
  }
  const { rules, seats } = item.game.setup;
  const names = seats.map(({ name }) => name);
  return {
    title: words.gameSetAside(text().rules.name(rules), names),
    details: words.dated(
      progressLine(continueGame(EMPTY_DESK, { ...item, edited: null }), text()),
      item.savedAt,
    ),
  };
}

export function createSetAsideList(page: Page) {
  const { platform, leader, text, dialogs } = page;
  const { storage } = platform;
  const [items, setItems] = createSignal(readSetAside(storage.shared).items);
  const reread = (): void => void setItems(readSetAside(storage.shared).items);
  // An import in another tab changes many at once, and one reading does for them all.
  let cancel: Cancel | undefined;
  function rereadSoon(): void {
    cancel?.();
    cancel = platform.clock.after(0, reread);
  }
  onCleanup(storage.onChange((key) => key.startsWith(SET_ASIDE) && rereadSoon()));

  return {
    /** Newest first. */
    items,
    async resume(item: SetAsideItem): Promise<boolean> {
      const agreed = await retrieveItem(page, item, item.key);
      if (dialogs.current()) reread();
      return agreed;
    },
    async discard(item: SetAsideItem): Promise<void> {
      if (!(await dialogs.ask(text().questions.discard[kindOf(item)]))) return;
      // If another tab has played on with it meanwhile, it is not what the player agreed to lose.
      await leader.run(() => {
        if (readSetAsideItem(storage.shared, item.key)?.ordinal === item.ordinal)
          storage.shared.remove(item.key);
      });
      reread();
    },
  };
}
