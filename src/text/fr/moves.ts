import { countOf, type Dice } from '../../game/dice.ts';
import type { Dictionary } from '../english.ts';
import { listed } from './grammar.ts';
import { playerName } from './players.ts';
import { boxName } from './rules.ts';

const NUMBERS = ['', 'un', 'deux', 'trois', 'quatre', 'cinq', 'six'];

/** Faces are spelled out, so that they are not taken for the keys 1 to 5, which number the dice. */
const facesNamed = (dice: Dice): string =>
  listed(
    [...new Set(dice)].map(
      (face) => `${NUMBERS[countOf(dice, face)]} ${face === 1 ? 'as' : NUMBERS[face]}`,
    ),
  );

const diceNamed = (dieNumbers: readonly number[]): string =>
  `${dieNumbers.length === 1 ? 'le dé' : 'les dés'} ${listed(dieNumbers.toSorted().map(String))}`;

export const moves: Dictionary['moves'] = {
  score: (box) => `marquer ${boxName(box)}`,
  takeZero: (box) => `barrer ${boxName(box)}`,
  keep: (faces) => (faces.length > 0 ? `garder ${facesNamed(faces)}` : 'tout relancer'),

  kept: (faces, thrown) =>
    faces.length > 0
      ? `Garder ${facesNamed(faces)}, et relancer ${diceNamed(thrown)}.`
      : 'Relancer les cinq dés.',
  fell: (thrown, faces) =>
    `En relançant ${diceNamed(thrown)} : ${listed(faces.map((face) => facesNamed([face])))}.`,
  choose: (box) => `Choisir la case ${boxName(box)}.`,
  filled(box, points, voided, total) {
    const scored = points
      ? `${points} dans la case ${boxName(box)}`
      : `La case ${boxName(box)} est barrée`;
    return `${scored}${voided ? `, ce qui annule les ${voided.points} de la case ${boxName(voided.box)}` : ''}, pour un total de ${total}.`;
  },
  bySeat: (name, move) => `${playerName(name)} : ${move}`,
  noGame: 'Les touches commandent la calculatrice. Aucune partie n’a commencé.',
  opening: (seed) => `Avec ${seed} dans R00, XEQ "YAMS" lance les premiers dés.`,
  realOpening: 'La partie commence. Elle se joue avec de vrais dés.',
  entered: (dice) => `Les dés donnent ${dice.join(' ')}.`,
  lastKeys: 'Les dernières touches.',
};
