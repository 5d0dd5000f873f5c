/** The daily game: Yams alone on duplicate dice, seeded with the date as YYYYMMDD. */
import type { Value } from '../hp41/value.ts';
import { dealsByPlace } from '../yams/machine.ts';
import type { Terms } from './challenge.ts';
import { SOLO, type Log } from './game.ts';

export const dailyTerms = (date: Date): Terms => ({
  rules: SOLO.rules,
  dice: 'duplicate',
  seed: date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate(),
});

function dateOfSeed(seed: Value): string | null {
  const digits = /^(2\d{3})(\d\d)(\d\d)$/.exec(String(seed));
  const date = digits && digits.slice(1).join('-');
  // The 30th of February would be read as a day of March, and the 0th as no day at all.
  return date && new Date(date).toJSON()?.startsWith(date) ? date : null;
}

/**
 * The day, as YYYY-MM-DD, whose daily game has these dice. Any game on them, under any rules, uses
 * up that day's one try.
 */
export const dateOfDice = ({ dice, seed, dealtAs }: Terms): string | null =>
  dealsByPlace(dice) && !dealtAs ? dateOfSeed(seed) : null;

/**
 * The day whose daily game this is, if it is one. Daily games of earlier releases had fair or
 * loaded dice.
 */
export function dateOfDeal({ rules, dice, seed, dealtAs }: Terms, seats: number): string | null {
  const isDailyKind = rules === SOLO.rules && (dealsByPlace(dice) || dice === 'fair');
  return isDailyKind && seats === 1 && !dealtAs ? dateOfSeed(seed) : null;
}

/** As `dateOfDeal`, for a game that is played now. Fair dice no longer make a daily game. */
export const dailyDate = ({ setup, seed }: Log): string | null =>
  dealsByPlace(setup.dice) ? dateOfDeal({ ...setup, seed }, setup.seats.length) : null;

/** The HP-41 is the rival in a daily game, unless a friend is. */
export const isAgainstHp41 = (log: Log): boolean =>
  dailyDate(log) !== null && !log.setup.friend && (log.setup.challenger?.score ?? null) === null;

export const isDailyGameOf = (day: Terms, log: Log): boolean =>
  log.seed === day.seed && dailyDate(log) !== null;
