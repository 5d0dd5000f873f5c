import { threeDigits, twoDigits } from '../../hp41/display/lines.ts';
import type { Dictionary } from '../english.ts';
import { either } from './grammar.ts';
import { guide } from './guide.ts';
import { boxName, roleName } from './rules.ts';

const SEED_FAULTS = {
  text: 'du texte',
  tooLarge: 'trop grand',
  throwsSeven: 'si peu en dessous de zéro qu’il donne un 7',
};

export const refusals: Dictionary['refusals'] = {
  keyHasNoUse: () =>
    'Cette touche ne sert pas en partie. Pour faire une pause et calculer, deux fois ON.',
  stopFirst: () =>
    'Pour marquer maintenant, appuyez sur Stop (R/S), puis sur la touche de la case.',
  noSixthDie: () =>
    'Pas de sixième dé : 1 à 5 sont leurs places. Pour marquer les six, d’abord Stop (R/S).',
  noneMarked: () => 'Choisissez d’abord les dés à relancer. Pour marquer ceux-ci, Stop (R/S).',
  allKept: () => guide.allKept,
  dieWanted: () => guide.whichDie,
  noThrowsLeft: () => 'Il ne reste plus de lancer. Choisissez une case.',
  facesOrBoxWanted: () => 'Notez vos cinq dés, ou choisissez une case puis ses points.',
  boxWanted: () => guide.whichBox,
  yesOrNoWanted: () => 'Y si les cinq dés étaient identiques, N sinon. ← pour revenir.',
  pointsWanted: () => 'Tapez les points, puis R/S. ← pour revenir.',
  timeIsUp: () => 'Temps écoulé. R/S reprend la partie.',
  boxFilled: ({ box }) => `La case ${boxName(box)} est déjà remplie. Choisissez-en une autre.`,
  closedToJoker: ({ box }) =>
    `Ce joker ne peut pas aller dans la case ${boxName(box)}. Choisissez une case allumée.`,
  unknownName: ({ typed }) => `Aucune case ne s’appelle ${typed}.`,
  ambiguousName: ({ typed, boxes }) => `${typed} peut désigner ${either(boxes.map(boxName))}.`,
  impossiblePoints: ({ points, box }) =>
    `Aucun lancer ne vaut ${points} dans la case ${boxName(box)}. Réessayez.`,
  badSeed: ({ fault }) =>
    `Le numéro de tirage, dans R00, est ${SEED_FAULTS[fault]}. Rangez-y un autre nombre.`,
  sizeTooSmall: ({ size }) =>
    `Le jeu demande au moins SIZE ${threeDigits(size)}. Faites XEQ ALPHA SIZE ALPHA ${threeDigits(size)}.`,
  badRegister: ({ register, role, low, high }) =>
    `R${twoDigits(register)} (${roleName(role).toLowerCase()}) doit être un entier de ${low} à ${high}.`,
  wrongTurnsLeft: ({ open }) =>
    `R19 (tours restants) doit valoir ${open}, le nombre de cases libres.`,
};
