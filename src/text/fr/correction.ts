import type { FullDictionary } from '../fullEnglish.ts';
import { playerName } from './players.ts';

export const correction: FullDictionary['correction'] = {
  aboutDice: 'Touchez le dé mal noté, puis la bonne face.',
  box: 'La bonne case',
  scores: (box, points) => `${box} : ${points}.`,
  swaps: (box, points) => `Les dés qui y étaient passent dans ${box} : ${points}.`,
  total: (before, after) =>
    before === after ? `Total : ${after}.` : `Total : ${after} au lieu de ${before}.`,
  conflicts: {
    joker: 'Un Yahtzee se retrouverait dans une case que la règle du joker interdit.',
    edited: 'Impossible de corriger ici : les registres de la partie ont été modifiés.',
  },
  save: 'Corriger',
  done: (name, outcome) =>
    `C’est corrigé${name === null ? '' : ` pour ${playerName(name)}`}. ${outcome}`,
};
