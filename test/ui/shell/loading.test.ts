import { expect, test, vi } from 'vitest';
import { createBestMoves } from '../../../src/ui/coach/bestMoves.ts';
import { SolverDidNotStart } from '../../../src/ui/coach/coaches.ts';
import { replayOf } from '../../../src/ui/replay/replay.ts';
import { watchExample } from '../../../src/ui/replay/sources.ts';
import { loadChunk } from '../../../src/ui/shell/notices.ts';
import { openCoach, pass, startGame, visit } from '../harness.ts';
import { askForHint } from '../stored.ts';

async function tryAgain({ page }) {
  page.notices.all()[0].action.run();
  await pass();
}

test('downloads that fail leave one notice, which names the last and offers a reload', async () => {
  const tab = await visit();
  for (const name of ['Help', 'Records'])
    await loadChunk(tab.page, () => name, Promise.reject(new Error()));
  expect(tab.notices()).toEqual([expect.stringMatching(/^“Records” could not be downloaded/)]);
  tab.page.notices.all()[0].action.run();
  expect(tab.wasReloaded).toBe(true);
});

test.for([
  ['Try again', tryAgain],
  ['a wait', () => pass(5000)],
])('after a solver that did not start, %s brings the computer back', async ([, recover]) => {
  const flaky = vi.fn(openCoach).mockRejectedValueOnce(new SolverDidNotStart());
  const tab = await startGame('seats=Hal:beginner&speed=fastest', {
    platform: { openCoach: flaky },
  });
  expect(tab.notices()).toEqual([expect.stringMatching(/^The HP-41 cannot play/)]);
  await recover(tab);
  await pass(4000);
  expect(tab.notices()).toEqual([]);
  expect(tab.display()).not.toBe('34264+-BCFYS');
});

/** As a worker does, it answers a little later, and never once it is closed. */
async function coachInAThread(rules, _, signal) {
  const coach = await openCoach(rules);
  const later =
    (ask) =>
    (...question) =>
      new Promise((answer) => setTimeout(() => signal.aborted || answer(ask(...question)), 10));
  return {
    advise: later(coach.advise),
    chooseMove: later(coach.chooseMove),
    reasonFor: later(coach.reasonFor),
  };
}

async function gameAfterTheExample(query) {
  const tab = await startGame(query, { platform: { openCoach: coachInAThread } });
  watchExample(tab.page);
  await pass();
  replayOf(tab.page).close();
  return tab;
}

test('under other rules, opening and closing the example stops neither the computer nor a hint', async () => {
  const computer = await gameAfterTheExample('rules=yahtzee&seats=Hal:beginner&speed=fastest');
  const person = await gameAfterTheExample('rules=timex');
  await askForHint(person);
  person.use(createBestMoves);
  await pass(60_000);
  expect(computer.display()).toMatch(/\d+ PTS/);
  expect(person.help()).toMatch(/^Hint: keep/);
});
