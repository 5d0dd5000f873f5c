/** A duel, today's game and the share sheet, by links and buttons alone. */
import { expect } from 'vitest';
import { eventually, freezeClock, test, visit } from './harness.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const [IN_ORDER, BACKWARDS] = ['123456+-bcfys', 'syfcb-+654321'];

const withShareSheet = (page) =>
  page.addInitScript(() => (navigator.share = async ({ text }) => void (window.sent = text)));

/** Presses the dialog's one button, and gives the link at the end of the message. */
async function send(tab, label, button, name) {
  await tab.click(label);
  if (name) await tab.dialog.locator('input').fill(name);
  const message = () => tab.dialog.locator('.message').inputValue();
  await eventually(message).toMatch(name ?? '#challenge');
  await tab.click(button);
  const sent = (await tab.page.evaluate(() => window.sent)) ?? (await message());
  await tab.close();
  return sent.split('\n').at(-1);
}

const sheetOf = (tab) =>
  tab.dialog
    .locator('.score-sheet tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.textContent)),
    );

test('two friends, one in French on a phone, play a duel and its return game', async () => {
  const ann = await visit();
  const zoe = await visit('', { ...PHONE, locale: 'fr', before: withShareSheet });
  async function round(label, names = []) {
    await ann.fillBoxes(IN_ORDER);
    const challenge = await send(ann, label, 'Copy the message', names[0]);
    await zoe.page.goto(challenge);
    await zoe.click('Relever le défi');
    await zoe.sees('Ann a les mêmes dés');
    await zoe.fillBoxes(BACKWARDS);
    await ann.page.goto(await send(zoe, 'Répondre', 'Envoyer…', names[1]));
    await ann.sees('Duel with Zoé');
    return challenge;
  }
  await ann.click('Play');
  await round('Challenge a friend', ['Ann', 'Zoé']);
  await ann.click('Play the return game');
  const second = await round('Challenge Zoé');

  await zoe.reload();
  await zoe.page.goto(second);
  await zoe.sees('Duel contre Ann');
  expect(await sheetOf(ann)).toEqual((await sheetOf(zoe)).map((row) => row.toReversed()));
  const counts = async (tab, words) =>
    (await tab.dialog.getByText(words).textContent()).match(/\d+/g).map(Number);
  const [won, lost, tied = 0] = await counts(ann, 'Against Zoé so far');
  expect([won + lost + tied, await counts(zoe, /^Contre Ann/)]).toEqual([
    2,
    tied ? [lost, won, tied] : [lost, won],
  ]);
});

test('today’s game is one tap away, ends against the HP-41, and is new after midnight', async () => {
  const tab = await visit('?rules=yaht', { before: freezeClock, coach: true });
  const today = tab.page.locator('.today');
  await today.click();
  await tab.sees('HP-41 has the same dice');
  await tab.finishCard();
  await tab.sees(/HP-41 wins by \d+/, 100_000);
  await tab.sees(/Perfect play averages 311, and scores \d+ with these dice\. The dice/);
  await tab.sees(
    'The daily game of 25 December 2026. Your streak: 1 day. The next game comes at midnight, in 11 hours.',
  );
  await tab.page.clock.fastForward('12:00:00');
  await eventually(() => today.getAttribute('class')).not.toMatch('done');
  expect(await today.textContent()).toBe('Today’s game 1-day streak');
});
