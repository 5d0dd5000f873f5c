/** Real dice, by touch. */
import { expect, test } from 'vitest';
import { boxById } from '../../../src/game/rules.ts';
import { YAMS } from '../../../src/game/yams.ts';
import { enterFace, tapDie } from '../../../src/ui/turn/realDice.ts';
import { chooseBox, headline } from '../../../src/ui/turn/turn.ts';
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
  expect([diceOf(early), early.help()]).toEqual([
    '34___',
    expect.stringMatching(/^Enter the faces/),
  ]);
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
