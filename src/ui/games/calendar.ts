/** Which day it is, by the player's own clock, on a page that may be left open for days. */
import { createMemo, createSignal, on, onCleanup } from 'solid-js';
import { dailyTerms, dateOfDice } from '../../match/daily.ts';
import { dailyStreak } from '../../match/streak.ts';
import { oncePerPage } from '../context.ts';
import { recordsOf } from '../records/records.ts';

const MINUTE_MS = 60_000;
/** The clock is polled, because a timer set for midnight would stand still while the device sleeps. */
const LOOK_EVERY_MS = 1000;

export const calendarOf = oncePerPage((page) => {
  const { clock } = page.platform;
  const [minute, setMinute] = createSignal(Math.floor(clock.now() / MINUTE_MS));
  onCleanup(clock.every(LOOK_EVERY_MS, () => setMinute(Math.floor(clock.now() / MINUTE_MS))));
  const now = (): Date => new Date(minute() * MINUTE_MS);

  const today = createMemo(
    () => ({ terms: dailyTerms(now()), date: dateOfDice(dailyTerms(now())) ?? '' }),
    undefined,
    { equals: (a, b) => a.date === b.date },
  );
  const streak = createMemo(on([recordsOf(page).all, today], ([all]) => dailyStreak(all, now())));
  return {
    today,
    streak,
    /** Until the next day's game. */
    minutesLeft: (): number => now().setHours(24, 0, 0, 0) / MINUTE_MS - minute(),
  };
});
