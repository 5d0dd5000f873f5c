/** The coach, on real dice that were partly entered by their points. */
import { expect, test } from 'vitest';
import { createProgress } from '../../../src/ui/coach/progress.ts';
import { createReview, isGraded } from '../../../src/ui/coach/review.ts';
import { createRecordBook } from '../../../src/ui/records/book.ts';
import { pass, startGame } from '../harness.ts';

test('Review grades the turns with faces, and its figures still add up to the score', async () => {
  const tab = await startGame('rules=timex&dice=real&seats=Ann,Bob');
  // Ann wastes five sixes on Ones, and later keeps two fours before she gives only their points.
  const turns = { 1: '66666 1', 4: '34264 . 134 ENTER R/S 4 12 R/S', '+': '+ 12 R/S' };
  for (const key of '123456BCFYSL+') tab.press(`${turns[key] ?? `R/S ${key} 0 R/S`} 12356 ${key}`);
  const review = tab.use(createReview);
  await pass();
  const { sum, steps, costliest, expectedTotals } = review.findings.value();
  expect([steps.filter(isGraded).length, steps.length]).toEqual([2, 14]);
  expect(costliest[0].move).toEqual({ box: 'ones' });
  expect([sum.score, expectedTotals.at(-1)]).toEqual([24, 24]);
  expect(sum.luck).toBeGreaterThan(30);
  expect(sum.mean + sum.luck + sum.skill + sum.ungraded).toBeCloseTo(24);
  await pass();
  expect(review.chances().map((line) => line.at(-1))).toEqual([0, 1]);

  const book = tab.use(createRecordBook);
  const progress = tab.use(createProgress, book);
  await pass(1000);
  const gamesOf = (name) => (book.setPerson(name), progress.lossPerGame().length);
  expect(['Ann', 'Bob'].map(gamesOf)).toEqual([0, 1]);
});
