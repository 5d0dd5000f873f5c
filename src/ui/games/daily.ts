/** Today's game: new, under way here or set aside, done, or given up. */
import { createMemo, createResource } from 'solid-js';
import type { Terms } from '../../match/challenge.ts';
import { dateOfDice, isDailyGameOf } from '../../match/daily.ts';
import { isExcluded } from '../../match/eligibility.ts';
import type { Game } from '../../match/game.ts';
import type { GameRecord } from '../../match/records.ts';
import type { Page } from '../context.ts';
import { firstAttemptOn, firstGameOn, type FirstAttempt } from '../records/archive.ts';
import { archiveChangesOf } from '../records/records.ts';
import { calendarOf } from './calendar.ts';
import { createSetAsideList } from './setAside.ts';
import { playChallenge } from './start.ts';
import { findUnfinished } from './unfinished.ts';

export type DailyState =
  | { readonly kind: 'new' | 'underWay' | 'spent' }
  | { readonly kind: 'done'; readonly record: GameRecord };

export type Daily = ReturnType<typeof createDaily>;

export function createDaily(page: Page) {
  const { database } = page.platform;
  // The status and the button use the same `today`, so a click at midnight never starts a day that
  // is not shown.
  const { today, streak } = calendarOf(page);
  const list = createSetAsideList(page);

  // Without an archive the game can still be played.
  const [first] = createResource(
    () => ({ terms: today().terms, changes: archiveChangesOf(page).count() }),
    ({ terms }) => firstAttemptOn(database, terms).catch((): FirstAttempt => ({})),
  );

  const isFirstAttempt = (game: Game): boolean =>
    isDailyGameOf(today().terms, game.log) && !isExcluded(game, 0, 'used-seed');
  const underWay = createMemo(() => findUnfinished(page, list.items(), isFirstAttempt));

  /** Undefined until the archive has answered. */
  function state(): DailyState | undefined {
    const found = first();
    if (!found || first.loading) return undefined;
    if (found.record) return { kind: 'done', record: found.record };
    if (underWay()) return { kind: 'underWay' };
    return { kind: found.id === undefined ? 'new' : 'spent' };
  }

  /** Goes on with the first attempt, if that is under way. */
  const play = (): Promise<boolean> =>
    (state()?.kind === 'done' ? undefined : underWay()?.goOn()) ??
    playChallenge(page, today().terms);

  return { state, streak, play };
}

/** The date of the daily game whose one try a game on these dice would spend. */
export async function tryAtStake({ platform }: Page, terms: Terms): Promise<string | null> {
  const date = dateOfDice(terms);
  const earlier = date && (await firstGameOn(platform.database, terms).catch(() => undefined));
  return earlier ? null : date;
}
