/**
 * Changes to the desk that are not keys. Whatever a change replaces is set aside, and if storage
 * has no room for that, the change is not made.
 */
import { batch, untrack } from 'solid-js';
import { withoutOthersSeed } from '../../match/deal.ts';
import { inProgress, type Desk } from '../../match/desk.ts';
import { endGame } from '../../match/manage.ts';
import { withValuesGivenUp } from '../../match/ownRegisters.ts';
import { guardRegisters, takenByGame } from '../../match/registerGuard.ts';
import { gameOn, type Contents } from '../../match/setAside.ts';
import type { Page } from '../context.ts';
import { randomSeed } from '../platform/random.ts';
import type { Changes } from '../platform/store.ts';
import { entriesToSetAside } from '../storage/setAside.ts';
import type { createStoredDesk } from '../storage/storedDesk.ts';

/** A new desk that must not be stored without what goes with it. */
export interface Transaction {
  readonly desk: Desk;
  /** What the new desk replaces. */
  readonly setAside?: readonly Contents[];
  readonly stored?: Changes;
}

export function createChanges(
  {
    platform,
    leader,
    text,
    dialogs,
    notices,
    cues,
  }: Pick<Page, 'platform' | 'leader' | 'text' | 'dialogs' | 'notices' | 'cues'>,
  stored: ReturnType<typeof createStoredDesk>,
) {
  const { storage, clock, random } = platform;
  const desk = (): Desk => untrack(stored.desk);
  const setAsideListeners: ((setAside: readonly Contents[]) => void)[] = [];

  function commit({ desk: next, setAside = [], stored: others }: Transaction): boolean {
    const aside = setAside.flatMap((contents) =>
      entriesToSetAside(storage.shared, { ...contents, savedAt: clock.now() }, gameOn(next)),
    );
    if (!stored.commit(next, { ...others, entries: [...aside, ...(others?.entries ?? [])] }))
      return false;
    notices.dismiss('no-room');
    for (const listener of setAsideListeners) listener(setAside);
    return true;
  }

  /**
   * Adds to what is set aside the player's own values in the `taken` registers. Null, after a
   * notice, if memory is too small for the game.
   */
  function guarded(
    before: Desk,
    next: Transaction,
    taken: readonly number[] = takenByGame(before, next.desk),
  ): Transaction | null {
    const guard = guardRegisters(before, next.desk, taken);
    if ('setAside' in guard) {
      notices.dismiss('no-registers');
      return { ...next, setAside: [...(next.setAside ?? []), ...guard.setAside] };
    }
    dialogs.close();
    notices.show('no-registers', (words) => words.games.tooFewRegisters(guard.registersShort));
    return null;
  }

  /** Runs the action as the leader, on the newest desk. */
  const withDesk = <T>(action: (newest: Desk) => T | Promise<T>): Promise<T> =>
    leader.run(() => {
      stored.refresh();
      return action(desk());
    });

  /**
   * Replaces the desk. A plain desk always takes effect, even if it cannot be stored yet. A
   * transaction takes effect only if storage accepts it, and the answer says whether it did.
   * `afterwards` runs at once, before any other change.
   */
  const change = (
    update: (before: Desk) => Desk | Transaction,
    afterwards?: () => void,
  ): Promise<boolean> =>
    withDesk((before) =>
      batch(() => {
        const next = update(before);
        if ('desk' in next && !commit(next)) return false;
        if (!('desk' in next) && next !== before) stored.save(next);
        if (desk().calculator !== before.calculator) cues.clear();
        afterwards?.();
        return true;
      }),
    );

  /**
   * As `change`, for an update that writes registers: those that are `taken`, or by default the
   * game's. The player's own values in them are set aside. The answer is false, after a notice, if
   * memory or storage has no room.
   */
  function takeRegisters(
    update: (before: Desk) => Desk | Transaction,
    taken?: readonly number[],
  ): Promise<boolean> {
    return withDesk(async (before) => {
      const wanted = update(before);
      if (wanted === before) return true;
      const next = guarded(before, 'desk' in wanted ? wanted : { desk: wanted }, taken);
      if (!next) return false;
      const isStored = await change(() =>
        next.stored || next.setAside?.length ? next : next.desk,
      );
      if (!isStored) reportNoRoom(next);
      return isStored;
    });
  }

  /** Ends the game in progress unscored, if the player agrees. */
  async function abandonGame(): Promise<void> {
    const meant = desk();
    if (!inProgress(meant) || !(await dialogs.ask(text().questions.endGame))) return;
    await change((now) =>
      now.game && now.game.id === meant.game?.id
        ? withoutOthersSeed(endGame(now), now.game, () => randomSeed(random))
        : now,
    );
    notices.dismiss('no-room');
  }

  async function giveUpValues(): Promise<void> {
    await change(withValuesGivenUp);
    notices.dismiss('no-room');
  }

  /**
   * Says that storage has no room to set something aside, and offers to give that game or those
   * values up.
   */
  function reportNoRoom(refused?: Transaction): void {
    dialogs.close();
    if (refused?.setAside?.some((it) => 'values' in it))
      notices.show('no-room', (words) => words.games.noRoomForValues, {
        label: (words) => words.games.giveUpValues,
        run: giveUpValues,
      });
    else if (inProgress(desk()))
      notices.show('no-room', (words) => words.games.noRoom, {
        label: (words) => words.questions.endGame.yes,
        run: abandonGame,
      });
    else notices.show('no-room', (words) => words.games.noRoomToRetrieve);
  }

  return {
    commit,
    guarded,
    withDesk,
    change,
    takeRegisters,
    abandonGame,
    reportNoRoom,
    onSetAside: (listener: (setAside: readonly Contents[]) => void): void =>
      void setAsideListeners.push(listener),
  };
}
