/** The daily game: Yams alone on duplicate dice, seeded with the date as YYYYMMDD. */
import type { Challenge } from './challenge.ts';
import { SOLO, type Log } from './game.ts';

export const dailyChallenge = (date: Date): Challenge => ({
  rules: SOLO.rules,
  dice: 'duplicate',
  seed: date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate(),
});

/** The date, as YYYY-MM-DD, of which this is the daily game. Older records have it on fair dice. */
export function dateOfDeal(
  { rules, dice, seed, dealtAs }: Challenge,
  seats: number,
): string | null {
  const isDailyKind = rules === SOLO.rules && (dice === 'duplicate' || dice === 'fair');
  if (!isDailyKind || seats > 1 || dealtAs) return null;
  const match = /^(2\d{3})(0[1-9]|1[0-2])([0-2]\d|3[01])$/.exec(String(seed));
  return match && match.slice(1).join('-');
}

export const dailyDate = ({ setup, seed }: Log): string | null =>
  dateOfDeal({ ...setup, seed }, setup.seats.length);
