import { dailyDate } from '../match/daily.ts';
import { countsForTopTen } from '../match/eligibility.ts';
import type { Game } from '../match/game.ts';
import { standings } from '../match/turns.ts';
import type { Dictionary } from './english.ts';

const SQUARES = 10;
const POINTS_A_SQUARE = 45;

/** Only the total: which boxes were made would tell a friend what the dice hold. */
export function dailyResult(game: Game, text: Dictionary): string {
  const score = standings(game)[0]?.score ?? 0;
  const lit = Math.min(SQUARES, Math.round(score / POINTS_A_SQUARE));
  const bar = '🟨'.repeat(lit) + '⬛'.repeat(SQUARES - lit);
  return text.daily.result(
    dailyDate(game.log) ?? '',
    bar,
    score,
    game.players.every(countsForTopTen),
  );
}
