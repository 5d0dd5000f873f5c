import type { Dictionary } from '../english.ts';
import { playerName } from './players.ts';
import { boxName } from './rules.ts';

export const scorecard: Dictionary['scorecard'] = {
  label: 'Feuille de marque',
  wouldScore: (points, voided) =>
    `rapporterait ${points}${voided ? `, et annulerait les ${voided.points} de la case ${boxName(voided.box)}` : ''}`,
  lastTaken: 'dernière case remplie : ',
  subtotal: 'Sous-total',
  upperTotal: 'Total haut',
  lowerTotal: 'Total bas',
  bonus: 'Prime',
  bonusProgress: 'Progression vers la prime',
  extraBonus: 'Prime en plus',
  total: 'Total',
  bonusOf: ({ points, perPointOver }) => `Prime +${points}${perPointOver ? ' ou plus' : ''}`,
  bonusNeeds: (points, hasSome) => (hasSome ? `il manque ${points}` : `il faut ${points}`),
  bonusEarned: 'gagnée',
  bonusMissed: 'hors de portée',
  shouldBeAbove: (other) => `somme > ${other}`,
  mustBeBelow: (other) => `somme < ${other}`,
  print: 'Imprimer',

  aboutCorrecting: (hasRealDice) =>
    `Une erreur ? Touchez le nom${hasRealDice ? ' ou le score' : ''} à corriger.`,
  rename: 'Corriger le nom',
  renameSeat: (name) => `Corriger le nom : ${playerName(name)}`,
  correctEntry: (name, box) =>
    `Corriger ${boxName(box)}${name === null ? '' : ` (${playerName(name)})`}`,
};
