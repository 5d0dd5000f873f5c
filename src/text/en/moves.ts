/** Moves in words, as advice and as the captions of a replay. */
import type { Voided } from '../../game/card.ts';
import { countOf, type Dice } from '../../game/dice.ts';
import type { Box } from '../../game/rules.ts';
import type { PlayerName } from '../../match/game.ts';
import { listed } from './grammar.ts';
import { playerName } from './players.ts';
import { boxName } from './rules.ts';

const NUMBERS = ['', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Faces are spelled out, so that they are not taken for the keys 1 to 5, which number the dice. */
const facesNamed = (dice: Dice): string =>
  listed(
    [...new Set(dice)].map((face) => {
      const count = countOf(dice, face);
      const plural = `${NUMBERS[face]}${face === 6 ? 'es' : 's'}`;
      return count === 1 ? `a ${NUMBERS[face]}` : `${NUMBERS[count]} ${plural}`;
    }),
  );

const diceNamed = (dieNumbers: readonly number[]): string =>
  `${dieNumbers.length === 1 ? 'die' : 'dice'} ${listed(dieNumbers.toSorted().map(String))}`;

export const moves = {
  score: (box: Box): string => `score ${boxName(box)}`,
  takeZero: (box: Box): string => `take a zero in ${boxName(box)}`,
  keep: (faces: Dice): string =>
    faces.length > 0 ? `keep ${facesNamed(faces)}` : 'throw all five',

  kept: (faces: Dice, thrown: readonly number[]): string =>
    faces.length > 0
      ? `Keep ${facesNamed(faces)}, and throw ${diceNamed(thrown)} again.`
      : 'Throw all five again.',
  fell: (thrown: readonly number[], faces: Dice): string =>
    `The throw of ${diceNamed(thrown)} gave ${listed(faces.map((face) => facesNamed([face])))}.`,
  choose: (box: Box): string => `Choose ${boxName(box)}.`,
  filled(box: Box, points: number, voided: Voided | null, total: number): string {
    const scored = points ? `${points} in ${boxName(box)}` : `${boxName(box)} takes a zero`;
    return `${scored}${voided ? `, which loses the ${voided.points} in ${boxName(voided.box)}` : ''}, for a total of ${total}.`;
  },
  bySeat: (name: PlayerName, move: string): string => `${playerName(name)}: ${move}`,
  noGame: 'The keys work the calculator. No game has started.',
  opening: (seed: string): string => `With ${seed} in R00, XEQ "YAMS" throws the first dice.`,
  realOpening: 'The game begins. It is played with real dice.',
  entered: (dice: Dice): string => `The dice show ${dice.join(' ')}.`,
  lastKeys: 'The last keys.',
};
