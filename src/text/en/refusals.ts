/** Why a key did nothing, or why the game cannot go on. */
import { threeDigits, twoDigits } from '../../hp41/display/lines.ts';
import type { RefusalCode, RefusalData } from '../../yams/refusal.ts';
import { either } from './grammar.ts';
import { guide } from './guide.ts';
import { boxName, roleName } from './rules.ts';

type RefusalWords = { readonly [Code in RefusalCode]: (data: RefusalData[Code]) => string };

const SEED_FAULTS = {
  text: 'text',
  tooLarge: 'too large',
  throwsSeven: 'so close below zero that it throws a 7',
};

export const refusals: RefusalWords = {
  keyHasNoUse: () => 'That key does nothing during a game. To pause and calculate, press ON twice.',
  stopFirst: () => 'To score now, press Stop (R/S) first, and then the box’s key.',
  noSixthDie: () =>
    'There is no sixth die: 1 to 5 are their places. To score sixes, press Stop (R/S) first.',
  noneMarked: () => 'First pick the dice to throw again. To score these, press Stop (R/S).',
  allKept: () => guide.allKept,
  dieWanted: () => guide.whichDie,
  noThrowsLeft: () => 'No throws are left. Choose a box.',
  facesOrBoxWanted: () => 'Enter the faces of all five dice, or choose a box and give its points.',
  boxWanted: () => guide.whichBox,
  yesOrNoWanted: () => 'Press Y if it was five alike, or N if not. ← goes back.',
  pointsWanted: () => 'Key in the points, then R/S. ← goes back.',
  timeIsUp: () => 'Time is up. R/S resumes the game.',
  boxFilled: ({ box }) => `${boxName(box)} is already filled. Choose another box.`,
  closedToJoker: ({ box }) =>
    `This joker cannot go in ${boxName(box)}. Choose one of the lit boxes.`,
  unknownName: ({ typed }) => `No box is called ${typed}.`,
  ambiguousName: ({ typed, boxes }) => `${typed} could be ${either(boxes.map(boxName))}.`,
  impossiblePoints: ({ points, box }) => `No throw scores ${points} in ${boxName(box)}. Try again.`,
  badSeed: ({ fault }) => `The seed in R00 is ${SEED_FAULTS[fault]}. Store another number there.`,
  sizeTooSmall: ({ size }) =>
    `The game needs SIZE ${threeDigits(size)} or more. Press XEQ ALPHA SIZE ALPHA ${threeDigits(size)}.`,
  badRegister: ({ register, role, low, high }) =>
    `R${twoDigits(register)} (${roleName(role).toLowerCase()}) must be a whole number from ${low} to ${high}.`,
  wrongTurnsLeft: ({ open }) => `R19 (turns left) must be ${open}, the number of open boxes.`,
};
