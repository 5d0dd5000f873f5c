/** The names of rule sets and boxes, and what they ask and pay. */
import {
  boxById,
  hasBonus,
  nameOfBox,
  type Box,
  type BoxId,
  type Rules,
} from '../../game/rules.ts';
import type { Need, Scoring } from '../../game/scoring.ts';
import type { Role } from '../../yams/refusal.ts';
import { isolated } from '../isolated.ts';

const RULE_SETS: Readonly<Partial<Record<string, string>>> = {
  yams: 'Yams',
  'yams-63': 'Yams, 35 at 63',
  'yams-flat': 'Yams, flat 50',
  'yams-63-flat': 'Yams, 35 at 63, flat 50',
  'yams-edited': 'Yams, as edited',
  yahtzee: 'Yahtzee',
  yaht: 'Yaht',
  'yaht-no-bonus': 'Yaht, no 100 bonus',
  timex: 'Timex Yahtzee',
  'family-yams': 'Family Yams',
  yatzy: 'Yatzy',
};

/** What sets a game apart from the others, under the id of its first rule set. */
const GAMES: Readonly<Partial<Record<string, string>>> = {
  yams: 'Combinations pay a prize plus the dice. Aim high in Plus, and lower in Minus.',
  yahtzee: 'The best known. Fixed prizes, two straights, and Chance for any dice.',
  'family-yams': 'The usual French score sheet.',
  yatzy: 'The Scandinavian game. A little longer, with boxes for pairs.',
};

/** What sets a rule set apart from the others of its game. */
const VERSIONS: Readonly<Partial<Record<string, string>>> = {
  yahtzee: 'Official: a further Yahtzee earns 100, and is a joker.',
  yaht: 'No joker, and the large straight pays 35.',
  'yaht-no-bonus': 'Like Yaht, with nothing for a further five alike.',
  timex: 'No joker, and nothing for a further Yahtzee.',
};

const BOXES: Readonly<Partial<Record<BoxId, string>>> = {
  ones: 'Ones',
  twos: 'Twos',
  threes: 'Threes',
  fours: 'Fours',
  fives: 'Fives',
  sixes: 'Sixes',
  plus: 'Plus',
  minus: 'Minus',
  chance: 'Chance',
  pair: 'Pair',
  twoPairs: 'Two pairs',
  threeOfAKind: '3 of a kind',
  fourOfAKind: '4 of a kind',
  fullHouse: 'Full house',
  yams: 'Yams',
  straight: 'Straight',
  smallStraight: 'Small straight',
  largeStraight: 'Large straight',
};

const NEEDS: Readonly<Record<Exclude<Need, 'minus'>, string>> = {
  pair: 'Two alike',
  twoPairs: 'Two different pairs',
  threeAlike: 'Three alike',
  fourAlike: 'Four alike',
  fiveAlike: 'Five alike',
  fullHouse: 'Three of one face and two of another',
  fullHouseOrFive: 'Three and two, or five alike',
  fourInARow: 'Four in a row',
  fiveInARow: 'Five in a row',
  oneToFive: '1-2-3-4-5',
  twoToSix: '2-3-4-5-6',
  chance: 'Any dice',
  plus: 'Any dice',
};

export const boxName = (box: Box): string => isolated(nameOfBox(box, BOXES));

function condition({ needs }: Scoring, rules: Rules): string {
  if (needs !== 'minus') return NEEDS[needs];
  return `Only if it ends up lower than ${boxName(boxById(rules, rules.pair?.high ?? 'plus'))}`;
}

function pays({ points, dice }: Scoring): string {
  if (dice === 'none') return String(points);
  const sum = dice === 'all' ? 'the sum' : 'the sum of those dice';
  return points > 0 ? `${sum} + ${points}` : sum;
}

const COUNTERS = {
  seed: 'Seed',
  turnsLeft: 'Turns left',
  throwsLeft: 'Throws left',
  extras: 'Extra bonuses',
  spare: 'Not used',
};

export function roleName(role: Role): string {
  if (role.kind === 'die') return `Die ${role.dieNumber}`;
  return role.kind === 'box' ? boxName(role.box) : COUNTERS[role.kind];
}

function bonusInBrief(rules: Rules): string {
  const { from, points, perPointOver } = rules.bonus;
  if (!hasBonus(rules)) return 'no upper bonus';
  return `a bonus of ${points}${perPointOver ? ' or more' : ''} for ${from} in the upper six`;
}

export const rules = {
  label: 'Rules',
  name: ({ id, name }: Rules): string => isolated(name ?? RULE_SETS[id] ?? id),
  boxName,
  roleName,
  boxSummary: (box: Box, rules: Rules): string =>
    box.face === undefined
      ? `${condition(box.scoring, rules)}: ${pays(box.scoring)}`
      : `The sum of the ${boxName(box).toLowerCase()}`,
  joker:
    'Once the Yahtzee box is filled, five alike must go in their own upper box. If that is ' +
    'taken, any lower box pays in full; failing that, an upper box takes a zero.',
  aboutFamily: ({ id }: Rules): string | undefined => GAMES[id],
  about: (rules: Rules): string =>
    VERSIONS[rules.id] ??
    `${rules.boxes.length} boxes, and ${bonusInBrief(rules)}.` +
      (rules.extra ? ` A further five alike earns ${rules.extra.points}.` : ''),
  yamsSwitches: {
    bonusAt63: { label: 'Bonus of 35 at 63', note: 'Instead of 30, for 60 in the upper boxes.' },
    flatYams: { label: 'A yams pays a flat 50', note: 'Instead of 50 plus the sum of the dice.' },
  },
};
