/** Real dice, by touch. */
import { expect, test } from 'vitest';
import { boxById } from '../../../src/game/rules.ts';
import { YAMS } from '../../../src/game/yams.ts';
import { celebrationOf } from '../../../src/ui/turn/celebrations.ts';
import { enterFace, tapDie } from '../../../src/ui/turn/realDice.ts';
import { cancelQuestion, chooseBox, headline } from '../../../src/ui/turn/turn.ts';
import { startGame } from '../harness.ts';

const diceOf = (tab) => tab.display().slice(0, 5);

async function entered(faces) {
  const tab = await startGame('dice=real');
  for (const face of faces) enterFace(tab.page, Number(face));
  return tab;
}

test('the throw is named only once the player has said which it is', async () => {
  const tab = await entered('');
  expect(headline(tab.page)).toBe('Turn 1 of 13');
  tab.press('34264 .');
  expect(headline(tab.page)).toBe('Turn 1 of 13 · Throw 1 of 3');
});

test('a sixth face fills no box, and a box enters no face', async () => {
  const tab = await entered('342646');
  expect([tab.display(), tab.help()]).toEqual([
    '34264+-BCFYS',
    expect.stringMatching(/^All five dice are in/),
  ]);
  const early = await entered('34');
  chooseBox(early.page, boxById(YAMS, 'sixes'));
  expect(early.help()).toMatch(/^How many points in Sixes\?/);
  cancelQuestion(early.page);
  expect(diceOf(early)).toBe('34___');
});

test('a tap on another box asks for that one, and a tap on a face goes back to the dice', async () => {
  const tab = await entered('');
  chooseBox(tab.page, boxById(YAMS, 'sixes'));
  tab.press('1');
  chooseBox(tab.page, boxById(YAMS, 'twos'));
  expect([tab.display(), tab.help()]).toEqual(['PTS?', expect.stringContaining('in Twos')]);
  enterFace(tab.page, 3);
  expect(diceOf(tab)).toBe('3____');
});

test.each([
  ['+ 20 R/S -', 'A sum of 20 or more is 0.'],
  ['- 15 R/S +', 'With 15 or less, Minus is lost.'],
])('after %s, the help line says: %s', async (keys, words) => {
  const tab = await entered('');
  tab.press(keys);
  expect(tab.help()).toContain(words);
});

test('five alike that were entered by their points are celebrated, and a zero is not', async () => {
  const cheer = async (points) => {
    const tab = await entered('');
    tab.press(`Y ${points} R/S`);
    return celebrationOf(tab.page)?.words;
  };
  expect([await cheer(80), await cheer(0)]).toEqual(['Yams!', undefined]);
});

test.each([
  ['on a whole throw', '34264', '', '35264'],
  ['in mid-entry', '342', '', '352__'],
  ['with throws left', '34264', '.', '35264'],
])('a tap on a die and a face change that die %s', async (_, faces, keys, dice) => {
  const tab = await entered(faces);
  if (keys) tab.press(keys);
  tapDie(tab.page, 2);
  enterFace(tab.page, 5);
  expect(diceOf(tab)).toBe(dice);
});
