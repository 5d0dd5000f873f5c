/** The daily game: Yams on fair dice, seeded with the date as YYYYMMDD. */
import type { Value } from '../hp41/value.ts';
import { SOLO, type Log, type Setup } from './game.ts';

/** The rules and dice that a friend must share with us for the scores to compare. */
export interface Challenge extends Pick<Setup, 'rules' | 'dice'> {
  readonly seed: Value;
}

export const challengeOf = ({ setup: { rules, dice }, seed }: Log): Challenge => ({
  rules,
  dice,
  seed,
});

export const dailyChallenge = (date: Date): Challenge => ({
  rules: SOLO.rules,
  dice: 'fair',
  seed: date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate(),
});

/** The date, as YYYY-MM-DD, of which this is the daily game. */
export function dailyDate({ setup, seed }: Log): string | null {
  if (setup.dice !== 'fair' || setup.rules.id !== SOLO.rules.id) return null;
  const match = /^(2\d{3})(0[1-9]|1[0-2])([0-2]\d|3[01])$/.exec(String(seed));
  return match && setup.seats.length === 1 ? match.slice(1).join('-') : null;
}
