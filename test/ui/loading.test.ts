import { expect, test, vi } from 'vitest';
import { createHints } from '../../src/ui/features/hint.ts';
import { watchExample } from '../../src/ui/features/watch.ts';
import { SolverDidNotStart } from '../../src/ui/ports.ts';
import { openCoach, pass, startGame, visit } from './harness.ts';

const DID_NOT_LOAD = expect.stringMatching(/^A part of the page did not load/);

function failingNetwork() {
  const network = {
    isUp: false,
    load: (piece) => () => (network.isUp ? Promise.resolve(piece) : Promise.reject(new Error())),
  };
  return network;
}

async function tryAgain({ page }) {
  page.notices.all()[0].action.run();
  await pass();
}

test('a request that failed three times says so once, and Try again does it once', async () => {
  const [tab, network, action] = [await visit(), failingNetwork(), vi.fn()];
  for (const piece of [1, 2, 3]) await tab.page.pieces.use(network.load(piece), action);
  await tryAgain(tab);
  expect([tab.notices(), action.mock.calls]).toEqual([[DID_NOT_LOAD], []]);
  network.isUp = true;
  await tryAgain(tab);
  expect([tab.notices(), action.mock.calls]).toEqual([[], [[3]]]);
});

test('a piece that is still needed comes as soon as any other does', async () => {
  const [tab, network] = [await visit(), failingNetwork()];
  const piece = tab.use(({ pieces }) => pieces.need(network.load('result')));
  await pass();
  expect([tab.notices(), piece()]).toEqual([[DID_NOT_LOAD], undefined]);
  network.isUp = true;
  await tab.page.pieces.use(network.load('help'), () => {});
  await pass();
  expect([tab.notices(), piece()]).toEqual([[], 'result']);
});

test.for([
  ['Try again', tryAgain],
  ['a wait', () => pass(5000)],
])('after a solver that did not start, %s brings the computer back', async ([, recover]) => {
  const flaky = vi.fn(openCoach).mockRejectedValueOnce(new SolverDidNotStart());
  const tab = await startGame('seats=Hal:beginner&speed=fastest', { ports: { openCoach: flaky } });
  expect(tab.notices()).toEqual([expect.stringMatching(/^The computer cannot play/)]);
  await recover(tab);
  await pass(4000);
  expect(tab.notices()).toEqual([]);
  expect(tab.display()).not.toBe('34264+-BCFYS');
});

/** As a worker does, it answers a little later, and never once it is closed. */
async function coachInAThread(rules) {
  const coach = await openCoach(rules);
  let closed = false;
  const later =
    (ask) =>
    (...question) =>
      new Promise((answer) => setTimeout(() => closed || answer(ask(...question)), 10));
  return {
    advise: later(coach.advise),
    chooseMove: later(coach.chooseMove),
    close: () => (closed = true),
  };
}

async function gameAfterTheExample(query) {
  const tab = await startGame(query, { ports: { openCoach: coachInAThread } });
  watchExample(tab.page);
  await pass();
  tab.page.view.setViewing(null);
  return tab;
}

test('under other rules, opening and closing the example stops neither the computer nor a hint', async () => {
  const computer = await gameAfterTheExample('rules=yahtzee&seats=Hal:beginner&speed=fastest');
  const person = await gameAfterTheExample('rules=timex');
  person.page.view.setHintIsOn(true);
  person.use(createHints);
  await pass(60_000);
  expect(computer.display()).toMatch(/\d+ PTS/);
  expect(person.help()).toMatch(/^Hint: keep/);
});
