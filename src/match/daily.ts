/** The daily game: Yams on fair dice, seeded with the date as YYYYMMDD. */
import { fromNumber, toNumber, type Value } from '../hp41/value.ts';
import { SOLO, type Game, type Log, type Setup } from './table.ts';
import { standings } from './turns.ts';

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
  seed: fromNumber(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate()),
});

/** The date, as YYYY-MM-DD, of which this is the daily game. */
export function dailyDate({ setup, seed }: Log): string | null {
  if (setup.dice !== 'fair' || setup.rules.id !== SOLO.rules.id) return null;
  const match = /^(2\d{3})(0[1-9]|1[0-2])([0-2]\d|3[01])$/.exec(String(toNumber(seed)));
  return match && setup.seats.length === 1 ? match.slice(1).join('-') : null;
}

/** Only the total: which boxes were made would tell a friend what the dice hold. */
export function dailyResult(game: Game): string {
  const score = standings(game)[0]?.score ?? 0;
  const lit = Math.min(10, Math.round(score / 45));
  const aided = game.players[0]?.exclusions.length ? ' (not for the top ten)' : '';
  const bar = '🟨'.repeat(lit) + '⬛'.repeat(10 - lit);
  return `HP-41 Yams, daily game ${dailyDate(game.log)}\n${bar} ${score} PTS${aided}`;
}
