import type { Voided } from '../../game/card.ts';
import type { Bonus, Box } from '../../game/rules.ts';
import type { PlayerName } from '../../match/game.ts';
import { playerName } from './players.ts';
import { boxName } from './rules.ts';

export const scorecard = {
  label: 'Scorecard',
  wouldScore: (points: number, voided: Voided | null) =>
    `would score ${points}${voided ? `, and lose the ${voided.points} in ${boxName(voided.box)}` : ''}`,
  lastTaken: 'last taken: ',
  subtotal: 'Subtotal',
  upperTotal: 'Upper total',
  lowerTotal: 'Lower total',
  bonus: 'Bonus',
  bonusProgress: 'Progress to the bonus',
  extraBonus: 'Extra bonus',
  total: 'Total',
  bonusOf: ({ points, perPointOver }: Bonus) => `Bonus +${points}${perPointOver ? ' or more' : ''}`,
  bonusNeeds: (points: number, hasSome: boolean) => `needs ${points}${hasSome ? ' more' : ''}`,
  bonusEarned: 'earned',
  bonusMissed: 'out of reach',
  shouldBeAbove: (other: string) => `sum above ${other}`,
  mustBeBelow: (other: string) => `sum below ${other}`,
  print: 'Print',

  aboutCorrecting: (hasRealDice: boolean): string =>
    `Tap a name${hasRealDice ? ' or a score' : ''} to correct it.`,
  rename: 'Correct the name',
  renameSeat: (name: PlayerName) => `Correct the name: ${playerName(name)}`,
  correctEntry: (name: PlayerName, box: Box) =>
    `Correct ${name === null ? 'your' : `${playerName(name)}’s`} ${boxName(box)}`,
};
