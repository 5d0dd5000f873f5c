import { dateOfDeal } from '../match/daily.ts';
import { countsForTopTen } from '../match/eligibility.ts';
import type { GameRecord } from '../match/records.ts';
import type { FullDictionary } from './fullEnglish.ts';

const SQUARES = 10;
const POINTS_A_SQUARE = 45;

/** Only the total: which boxes were made would tell a friend what the dice hold. */
export function dailyResult(record: GameRecord, link: string, text: FullDictionary): string {
  const score = record.results[0]?.score ?? 0;
  const lit = Math.min(SQUARES, Math.round(score / POINTS_A_SQUARE));
  const bar = '🟨'.repeat(lit) + '⬛'.repeat(SQUARES - lit);
  const date = dateOfDeal(record, record.results.length) ?? '';
  return `${text.daily.result(date, bar, score, record.results.every(countsForTopTen))}\n${link}`;
}
