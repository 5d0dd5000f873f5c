import { twoDigits } from '../../hp41/display/lines.ts';
import type { Dictionary } from '../english.ts';
import { counted, listed } from './grammar.ts';
import { diceNamed } from './moves.ts';
import { playerNames } from './players.ts';
import { boxName } from './rules.ts';

export const registersNamed = (registers: readonly number[]): string =>
  registers.length > 3
    ? `${registers.length} de ses registres`
    : listed(registers.map((at) => `R${twoDigits(at)}`));

export const guide: Dictionary['guide'] = {
  off: 'La calculatrice est éteinte. Appuyez sur ON, en haut à gauche, pour l’allumer.',
  offInGame: 'Calculatrice éteinte, partie conservée. Reprendre la poursuit ; ON sert à calculer.',
  alarm: 'Une alarme sonne. ← l’acquitte, STO la garde comme alarme échue.',
  editor: 'Éditeur : USER et PRGM déplacent le curseur, R/S ouvre une ligne, ON quitte.',
  stopwatch: 'Chrono : R/S lance et arrête, ENTER↑ note un temps, ← remet à zéro, SHIFT ← quitte.',
  clock: 'L’horloge est affichée. ← pour la quitter.',
  catalog: 'Un catalogue est ouvert. R/S l’arrête ou le relance, SST avance, ← le quitte.',
  getKey: 'La calculatrice attend une touche, dont elle donnera le code.',
  programAwaitsKey:
    'Un programme attend une touche. Pour l’arrêter, appuyez vite deux fois sur R/S.',
  programRuns: 'Un programme tourne. R/S l’arrête.',
  prompt: 'La calculatrice attend la suite de l’instruction. ← pour annuler.',
  programMode: 'Mode PRGM : chaque touche devient une ligne du programme. PRGM pour en sortir.',
  alphaMode: 'Mode ALPHA : chaque touche écrit sa lettre bleue. ALPHA pour en sortir.',
  idle: 'Appuyez sur Jouer pour commencer, ou servez-vous de la calculatrice.',
  suspendedInProgram:
    'La partie est suspendue, et R/S sert maintenant à la calculatrice. Reprendre la poursuit.',
  registersChanged: (registers) =>
    `La partie est suspendue, mais on a modifié ${registersNamed(registers)}. Reprendre la propose telle que vous l’avez laissée.`,
  suspended: 'La partie est suspendue et les touches calculent. R/S la reprend.',
  soloResult: (score) => `Partie terminée : ${counted(score, 'point')}.`,
  winners: (names, score) =>
    names.length > 1
      ? `Égalité à ${counted(score, 'point')} : ${playerNames(names)}.`
      : `Première place : ${playerNames(names)}, ${counted(score, 'point')}.`,
  playAgain: 'R/S pour rejouer.',
  playAgainByButton: 'Rejouer en lance une autre.',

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
