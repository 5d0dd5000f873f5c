/** A name in Hebrew or Arabic must not turn the sentence round it. */
import { expect, test } from 'vitest';
import { YAMS } from '../../../src/game/yams.ts';
import { french } from '../../../src/text/french.ts';
import { english } from '../../../src/text/english.ts';
import { headline } from '../../../src/ui/turn/turn.ts';
import { startGame } from '../harness.ts';

const NAME = 'שרה';
const [box] = YAMS.boxes;

const SENTENCES = [
  (text) => text.guide.scored(NAME, 12, box),
  (text) => text.guide.playing(NAME),
  (text) => text.guide.winners([NAME, 'Ann'], 200),
  (text) => text.play.celebrations.win([NAME]),
  (text) => text.standings.wins(NAME, 3),
  (text) => text.standings.rivalScored(NAME, 12, box, 3),
  (text) => text.duel.offer({ rules: 'Yams', name: NAME, score: 200, aids: [] }),
  (text) => text.questions.hint(NAME).text,
  (text) => text.review.chose(NAME, 'stop'),
  (text) => text.records.chart(NAME, 5),
  (text) => text.records.replay(NAME, 200),
  (text) => text.progress.average(NAME, 3, 5),
  (text) => text.correction.done(NAME, ''),
  (text) => text.scorecard.correctEntry(NAME, box),
  (text) => text.rules.name({ ...YAMS, name: NAME }),
  (text) => text.rules.boxName({ ...box, name: NAME }),
];

test.each([english, french])('a sentence isolates it, in each language (%#)', (text) => {
  for (const sentence of SENTENCES) expect(sentence(text)).toContain(`\u2068${NAME}\u2069`);
});

test('the line above the dice isolates it, and it is stored as it was typed', async () => {
  const tab = await startGame(`seats=${NAME},Ann`);
  expect(headline(tab.page)).toMatch(new RegExp(`^\u2068${NAME}\u2069 · Turn 1`));
  expect(tab.page.session.desk().game.setup.seats[0].name).toBe(NAME);
});
