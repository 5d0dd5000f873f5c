import type { Dictionary } from '../english.ts';
import { playerName } from './players.ts';

export const correction: Dictionary['correction'] = {
  aboutDice: 'Touchez le dé mal noté, puis la bonne face.',
  giveDice: 'Noter plutôt les dés',
  givePoints: 'Noter plutôt les points',
  box: 'La bonne case',
  scores: (box, points) => `${box} : ${points}.`,
  swaps: (box, points) => `Les dés qui y étaient passent dans ${box} : ${points}.`,
  total: (before, after) =>
    before === after ? `Total : ${after}.` : `Total : ${after} au lieu de ${before}.`,
  obstacles: {
    noPoints: 'Touchez maintenant les points de cette case.',
    noFaces: 'Notez les cinq dés.',
    needsFaces: 'Cette case a des points sans dés : pas d’échange. Corrigez les points de chacune.',
    needsSum: 'Le Moins a été noté 0 à cause de ce Plus. Donnez-lui d’abord sa somme.',
    joker: 'Un Yahtzee se retrouverait dans une case que la règle du joker interdit.',
    edited: 'Impossible de corriger ici : les registres de la partie ont été modifiés.',
  },
  save: 'Corriger',
  done: (name, outcome) =>
    `C’est corrigé${name === null ? '' : ` pour ${playerName(name)}`}. ${outcome}`,
};
