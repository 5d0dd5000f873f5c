/** The days in a row on which the daily game was played. */
import { dailyTerms, dateOfDeal } from './daily.ts';
import { whyUncounted, type GameRecord } from './records.ts';

const daysBefore = (date: Date, days: number): Date =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() - days);

/** A first try that was finished by the end of the next day. A link to an older day fills no gap. */
function countsForStreak(record: GameRecord): boolean {
  const { seed, results, finishedAt } = record;
  return (
    dateOfDeal(record, results.length) !== null &&
    !whyUncounted(record) &&
    Number(seed) >= Number(dailyTerms(daysBefore(new Date(finishedAt), 1)).seed)
  );
}

/** For how many days running the daily game has been finished. Today's may still be to come. */
export function dailyStreak(records: readonly GameRecord[], today: Date): number {
  const seeds = new Set(records.filter(countsForStreak).map(({ seed }) => seed));
  const wasPlayed = (days: number): boolean => seeds.has(dailyTerms(daysBefore(today, days)).seed);
  const latest = wasPlayed(0) ? 0 : 1;
  let days = 0;
  while (wasPlayed(latest + days)) days++;
  return days;
}
