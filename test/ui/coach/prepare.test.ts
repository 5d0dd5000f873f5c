/** The table is solved while a game is played, unseen, and holds nobody up. */
import { expect, test } from 'vitest';
import { coachesOf } from '../../../src/ui/coach/coaches.ts';
import { prepareCoach } from '../../../src/ui/coach/prepare.ts';
import { newGame } from '../../../src/ui/games/start.ts';
import { openCoach, pass, visit } from '../harness.ts';
import { deskOf, fill } from '../stored.ts';

/** As a real thread does, one that has begun to solve answers nothing else. */
async function withSlowSolver(query) {
  const reports = [];
  async function openSlowCoach(rules, onProgress) {
    const coach = await openCoach(rules);
    const never = () => new Promise(() => {});
    function prepare() {
      reports.push(onProgress);
      coach.chooseMove = never;
      return never();
    }
    return Object.assign(coach, { prepare });
  }
  const tab = await visit(query, { platform: { openCoach: openSlowCoach } });
  tab.use(prepareCoach);
  await pass(5000);
  expect(reports).toEqual([]);
  await newGame(tab.page);
  await pass(2000);
  return { tab, reports };
}

test('solving begins with a game, and shows its progress only to one who waits for it', async () => {
  const { tab, reports } = await withSlowSolver('');
  const coaches = coachesOf(tab.page);
  expect(reports).toHaveLength(1);
  reports[0](0.2);
  expect(coaches.progress()).toBeNull();
  void coaches.coachFor(tab.page.screen.setup().rules);
  reports[0](0.3);
  expect(coaches.progress()).toBe(0.3);
});

test('a level that needs no table plays while it is being solved', async () => {
  const { tab } = await withSlowSolver('?seats=You,HP-41:beginner');
  fill(tab, 0, 1);
  for (let waits = 0; waits < 30; waits++) await pass(500);
  expect(deskOf(tab).game.lastFilled.seat).toBe(1);
});
