import type { Dictionary } from '../english.ts';
import { counted, listed } from './grammar.ts';
import { diceNamed } from './moves.ts';
import { playerNames } from './players.ts';
import { boxName } from './rules.ts';

export const guide: Dictionary['guide'] = {
  off: 'La calculatrice est éteinte. Appuyez sur ON, en haut à gauche, pour l’allumer.',
  offInGame: 'Calculatrice éteinte, partie conservée. Reprendre la poursuit ; ON sert à calculer.',
  alarm: 'Une alarme sonne. ← l’acquitte, STO la garde comme alarme échue.',
  editor: 'Éditeur : USER et PRGM déplacent le curseur, R/S ouvre une ligne, ON quitte.',
  stopwatch: 'Chrono : R/S lance et arrête, ENTER↑ note un temps, ← remet à zéro, SHIFT ← quitte.',
  idle: 'Appuyez sur Jouer pour lancer les dés. D’ici là, c’est une calculatrice.',
  suspended: 'La partie est suspendue et les touches calculent. R/S la reprend.',
  soloResult: (score) => `Partie terminée : ${counted(score, 'point')}.`,
  winners: (names, score) =>
    names.length > 1
      ? `Égalité à ${counted(score, 'point')} : ${playerNames(names)}.`
      : `Première place : ${playerNames(names)}, ${counted(score, 'point')}.`,
  playAgain: 'R/S pour rejouer.',

  stuckSeed: 'Cette graine ne donne que des as.',
  scored: (name, points, box) =>
    `${name === null ? 'Vous marquez' : `${name} marque`} ${points} (${boxName(box)}).`,
  voided: ({ points, box }) => `Cela annule les ${points} de la case ${boxName(box)}.`,
  playing: (name) => (name === null ? 'L’ordinateur joue pour vous.' : `${name} joue.`),

  enterFaces: 'Saisissez vos dés. Le dernier lancer suffit.',
  pickDice: 'Choisissez les dés à relancer (1 à 5), ou arrêtez et marquez (R/S).',
  pickKept: 'Touchez les dés à garder, puis Lancer. Ou arrêtez et marquez.',
  throwMarked: (marks) => `Lancer (ENTER↑) relance ${diceNamed(marks)}.`,
  othersStay: 'Vous gardez les autres.',
  chooseByKey: 'Choisissez une case sur la feuille, ou sa touche allumée.',
  chooseByArrows: 'Choisissez une case sur la feuille, avec ↑, ↓ et Entrée.',
  jokerIn: (box) => `Joker : il doit aller dans la case ${boxName(box)}.`,
  jokerInLitBox: 'Joker : il doit aller dans une case allumée.',
  typeName: 'Tapez le nom d’une case, puis appuyez sur ALPHA.',
  typePoints: (box) => `Tapez vos points pour la case ${boxName(box)}, puis R/S. ← pour revenir.`,
  disputed: (earned, claimed) =>
    `Ces dés valent ${earned}. Tapez ce nombre, ou R/S pour maintenir ${claimed}.`,

  dailyGame: 'Partie du jour',
  gameOver: 'Partie terminée',
  turn: (number, of) => `Tour ${number} sur ${of}`,
  throw: (number, of) => `Lancer ${number} sur ${of}`,
  noThrowsLeft: 'Plus de lancer',

  spokenOff: 'Éteint',
  spokenBlank: 'Vide',
  spokenTurn: (dice, progress, open) =>
    `Dés ${dice.join(', ')}. ${progress}. Cases libres : ${listed(open.map(boxName))}.`,
};
