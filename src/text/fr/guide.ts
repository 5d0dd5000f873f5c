import { twoDigits } from '../../hp41/display/lines.ts';
import type { Dictionary } from '../english.ts';
import { counted, listed } from './grammar.ts';
import { playerName, playerNames } from './players.ts';
import { boxName } from './rules.ts';

export const registersNamed = (registers: readonly number[]): string =>
  registers.length > 3
    ? `${registers.length} registres`
    : listed(registers.map((at) => `R${twoDigits(at)}`));

function diceByPlace(dieNumbers: readonly number[]): string {
  const places = ['1er', '2e', '3e', '4e', '5e'].filter((_, at) => dieNumbers.includes(at + 1));
  return places.length === 1 ? `le ${listed(places)} dé` : `les ${listed(places)} dés`;
}

export const guide: Dictionary['guide'] = {
  off: 'La calculatrice est éteinte. Appuyez sur ON, en haut à gauche, pour l’allumer.',
  offInGame:
    'La calculatrice est éteinte, la partie en pause. Reprendre pour jouer, ON pour calculer.',
  alarm: 'Une alarme sonne. ← l’arrête, STO la garde en mémoire.',
  editor: 'Éditeur : USER et PRGM déplacent le curseur, R/S ouvre une ligne, ON quitte.',
  stopwatch: 'Chrono : R/S lance et arrête, ENTER↑ note un temps, ← remet à zéro, SHIFT ← quitte.',
  clock: 'L’horloge est affichée. ← pour la quitter.',
  catalog: 'Un catalogue est ouvert. R/S l’arrête ou le relance, SST avance, ← le quitte.',
  getKey: 'GETKEY attend. Appuyez sur une touche pour obtenir son code.',
  programAwaitsKey:
    'Un programme attend une touche. Pour l’arrêter, appuyez vite deux fois sur R/S.',
  programRuns: 'Un programme tourne. R/S l’arrête.',
  prompt: 'La calculatrice attend la suite de l’instruction. ← pour annuler.',
  programMode: 'Mode PRGM : chaque touche devient une ligne du programme. PRGM pour en sortir.',
  alphaMode: 'Mode ALPHA : chaque touche écrit sa lettre bleue. ALPHA pour en sortir.',
  idle: 'Appuyez sur Jouer, ou calculez. Pour affronter quelqu’un, appuyez sur Nouvelle partie.',
  pausedInProgram:
    'La partie est en pause, et R/S sert à la calculatrice. Appuyez sur Reprendre pour continuer.',
  registersChanged: (registers) =>
    `La partie est en pause, et on a modifié ${registersNamed(registers)}. Reprendre peut annuler cela.`,
  paused: 'La partie est en pause : vous pouvez calculer. Reprendre ou R/S pour continuer.',
  pausedByTouch: 'La partie est en pause. Reprendre pour continuer.',
  soloResult: (score) => `Partie terminée : ${counted(score, 'point')}.`,
  winners: (names, score) =>
    names.length > 1
      ? `Égalité à ${counted(score, 'point')} : ${playerNames(names)}.`
      : `Première place : ${playerNames(names)}, ${counted(score, 'point')}.`,
  playAgain: 'Appuyez sur Rejouer, ou sur R/S.',
  playAgainByButton: 'Appuyez sur Rejouer pour une autre.',

  stuckSeed: 'Ces dés ne donnent que des as.',
  scored: (name, points, box) =>
    `${name === null ? 'Vous marquez' : `${playerName(name)} marque`} ${points} (${boxName(box)}).`,
  voided: ({ points, box }, high) =>
    `${boxName(box)} perd ses ${points} : il doit rester sous ${boxName(high)}.`,
  playing: (name) => (name === null ? 'La HP-41 joue pour vous.' : `${playerName(name)} joue.`),

  tapBoxOrFaces: 'Touchez une case, ou notez les dés.',
  chooseBoxOrFaces: 'Choisissez une case (au clavier, R/S d’abord), ou notez les dés.',
  enterRest: (count) => `Encore ${counted(count, 'dé')} à noter.`,
  chooseOrChange: 'Choisissez une case. Un dé mal noté ? Touchez-le.',
  whichDie: 'Quel dé faut-il changer ? De 1 à 5, ou ← pour revenir.',
  whichBox: 'Appuyez sur la touche d’une case, ou sur ← pour revenir.',
  allKept: 'Vous gardez les cinq dés. Choisissez une case, ou relâchez-en un.',
  pickDice: 'Choisissez les dés à relancer, ou Stop pour marquer.',
  pickKept: 'Choisissez les dés à garder, puis Relancer. Ou Stop pour marquer.',
  tapKept: 'Touchez les dés à garder, ou une case.',
  tapThrown: 'Touchez les dés à relancer, ou une case.',
  tapBox: 'Touchez une case pour y marquer ces dés.',
  throwMarked: (marks) => `Appuyez sur Relancer (ENTER↑) pour ${diceByPlace(marks)}.`,
  othersStay: 'Vous gardez les autres.',
  chooseByKey: 'Choisissez une case sur la feuille, ou sa touche sur la calculatrice.',
  chooseByArrows: 'Choisissez une case sur la feuille, avec ↑, ↓ et Entrée.',
  jokerIn: (box) =>
    `Encore cinq dés identiques : c’est un joker. Il va dans la case ${boxName(box)}.`,
  jokerInLitBox: 'Encore cinq dés identiques : c’est un joker. Choisissez une case allumée.',
  typeName: 'Tapez le nom d’une case, puis appuyez sur ALPHA.',
  howManyPoints: (name, box) =>
    `${boxName(box)} : combien de points${name === null ? '' : `, ${playerName(name)}`} ?`,
  zeroFrom: (high) => `À partir de ${high}, c’est 0.`,
  voidsUpTo: (low, box) => `Jusqu’à ${low}, le ${boxName(box)} est perdu.`,
  typePoints: 'Au clavier, finissez par R/S.',
  wasFiveAlike: (points) => `Cinq dés identiques ? Cela vaut ${points} de plus.`,
  yesOrNo: 'Y pour oui, N pour non.',
  disputedByTouch: (earned, claimed) =>
    `Ces dés valent ${earned}. Touchez ${earned}, ou encore ${claimed} pour maintenir.`,
  disputed: (earned, claimed) =>
    `Ces dés valent ${earned}. Tapez ce nombre, ou R/S pour maintenir ${claimed}.`,

  dailyGame: 'Partie du jour',
  gameOver: 'Partie terminée',
  turn: (number, of) => `Tour ${number} sur ${of}`,
  throw: (number, of) => `Lancer ${number} sur ${of}`,
  noThrowsLeft: 'Dernier lancer fait',

  spokenOff: 'Éteint',
  spokenBlank: 'Vide',
  spokenTurn: (dice, progress, open) =>
    `Dés ${dice.join(', ')}. ${progress}. Cases libres : ${listed(open.map(boxName))}.`,
  gameHasKeys:
    'Les touches servent à la partie. Pour la mettre en pause et calculer, appuyez deux fois sur ON.',
  gameWaits: 'La calculatrice est prête. Votre partie, en pause, vous attend côté jeu.',
  ready: 'La calculatrice est prête. Cliquez sur ses touches, ou tapez au clavier.',
  notBelow: (ceiling, high) => `Il fallait faire moins que les ${ceiling} du ${boxName(high)}.`,
  toBeat: (score) => `À battre : ${score}`,
};
