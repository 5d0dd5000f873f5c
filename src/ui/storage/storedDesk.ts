/** Continuous memory: the one desk, under one key. This follows what other tabs save, and saves. */
import { batch, createSignal, onCleanup, untrack } from 'solid-js';
import { makeSave } from '../../formats/stored/save.ts';
import type { Desk } from '../../match/desk.ts';
import {
  anyGameOn,
  calculatorToKeep,
  continueGame,
  gameOn,
  supersedes,
} from '../../match/setAside.ts';
import type { Page } from '../context.ts';
import type { KeyValue } from '../platform/database.ts';
import type { Changes } from '../platform/store.ts';
import { DESK, openFirstDesk, readSave, unreadableDesk } from './firstDesk.ts';
import { RECORD_UPDATES } from './recordUpdates.ts';
import { entriesToSetAside } from './setAside.ts';
import { moduleChanges } from './storedModules.ts';

/** All that decides what a key does to a game. */
const stateOfPlay = ({ game }: Desk): string =>
  JSON.stringify(game && [game.id, game.revisions, game.stage.kind, game.log.events, game.scratch]);

const SAVE_AGAIN_MS = 1000;
/** Some browsers ask the player before they persist, so we wait until there is something to lose. */
const SAVES_WORTH_KEEPING = 10;

export function createStoredDesk({
  platform,
  leader,
  notices,
  cues,
}: Pick<Page, 'platform' | 'leader' | 'notices' | 'cues'>) {
  const { storage, clock } = platform;
  const store = storage.shared;
  const first = openFirstDesk(platform);
  const [desk, setDesk] = createSignal(first.desk);
  /** The stored text as this tab last saw it, and the desk that it stands for, if it is readable. */
  let seenText = store.get(DESK);
  let saved: Desk | null = first.stored ? first.desk : null;
  let isUnreadable = seenText !== null && !saved;
  let wasRefused = false;
  let saves = 0;
  let movesElsewhere = 0;

  /** Tries again whatever storage has refused, and says whether any of it is left. */
  const report = (): void =>
    notices.showWhile(!store.retry() || wasRefused, 'saving', (text) => text.notices.notSaving);

  /**
   * Keeps this tab's unsaved moves and programs, after another tab's desk has replaced them. If
   * that desk has an earlier version of the same game, this tab's version takes its place. All else
   * is set aside.
   */
  function rescue(own: Desk, stored: Desk | null): void {
    const { lines, files } = stored?.calculator ?? {};
    const hasNewModule = moduleChanges(stored?.calculator, own.calculator).entries.length > 0;
    const hasNewWork =
      own.calculator.lines !== lines || own.calculator.files !== files || hasNewModule;
    const game = own.game !== stored?.game ? gameOn(own) : null;
    const refused = [...(hasNewWork ? calculatorToKeep(own) : []), ...(game ? [game] : [])];
    if (refused.length === 0) return;
    void leader.run(() => {
      const theirs = gameOn(untrack(desk));
      const isAhead = game && theirs && supersedes(game, theirs) && !supersedes(theirs, game);
      if (isAhead) save(continueGame(untrack(desk), game));
      const inHand = anyGameOn(untrack(desk));
      const entries = refused.flatMap((it) =>
        entriesToSetAside(store, { ...it, savedAt: clock.now() }, inHand),
      );
      for (const [key, text] of entries) store.writeOrHold(key, text);
      report();
    });
  }

  /** Reads what another tab has saved, without waiting for the storage event. */
  function refresh(): void {
    const text = store.get(DESK);
    if (text === seenText || text === null) return;
    const found = readSave(store, text);
    [seenText, isUnreadable] = [text, !found];
    if (!found) return;
    const theirs = {
      ...found.desk,
      calculator: { ...found.desk.calculator, activity: found.activity },
    };
    const [own, before, ownWasRefused] = [untrack(desk), saved, wasRefused];
    if (stateOfPlay(own) !== stateOfPlay(theirs)) movesElsewhere++;
    [saved, wasRefused] = [theirs, false];
    batch(() => {
      setDesk(theirs);
      cues.clear();
    });
    if (ownWasRefused) rescue(own, before);
  }

  /** Stores the desk and the other changes together. If storage refuses, nothing has happened. */
  function commit(next: Desk, { entries = [], removed = [] }: Changes = {}): boolean {
    // A finished game may not leave the stored desk until its update for the records is stored too.
    if (next.game?.id !== saved?.game?.id && !store.retry(RECORD_UPDATES)) return false;
    const text = makeSave(next);
    // A clock that ticks changes the desk, but not what is stored of it.
    const own: KeyValue[] = text === store.get(DESK) ? [] : [[DESK, text]];
    if (isUnreadable && seenText !== null) own.push(unreadableDesk(seenText));
    const modules = moduleChanges(saved?.calculator, next.calculator);
    // Other tabs hear of the writes in order, so a module comes before the desk that names it.
    const all = {
      removed: [...removed, ...modules.removed],
      entries: [...modules.entries, ...own, ...entries],
    };
    if (!store.write(all)) return false;
    [seenText, saved, isUnreadable, wasRefused] = [text, next, false, false];
    if (++saves === SAVES_WORTH_KEEPING) storage.persist();
    report();
    setDesk(next);
    return true;
  }

  /** If storage refuses, play goes on, and saving is tried again. */
  function save(next: Desk, changes?: Changes): void {
    if (commit(next, changes)) return;
    wasRefused = true;
    report();
    setDesk(next);
  }

  function saveWhatIsLeft(): void {
    refresh();
    if (untrack(desk) === saved) report();
    else save(untrack(desk));
  }

  if (first.stored?.activity !== 'stopped') save(first.desk, { removed: first.replaced });
  report();
  storage.onChange((key) => key === DESK && refresh());

  leader.onArrive(saveWhatIsLeft);
  leader.onLeave(saveWhatIsLeft);
  onCleanup(clock.every(SAVE_AGAIN_MS, () => untrack(leader.isMine) && saveWhatIsLeft()));

  return {
    desk,
    isFirstVisit: !first.stored && first.replaced.length === 0,
    /** Counts the times that another tab has moved the game on. */
    movesElsewhere: (): number => movesElsewhere,
    refresh,
    commit,
    save,
    /** For a running program. It is saved within a second, and before another tab leads. */
    saveSoon: (next: Desk): void => void setDesk(next),
  };
}
