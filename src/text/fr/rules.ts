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
import type { Dictionary } from '../english.ts';
import { isolated } from '../isolated.ts';

const RULE_SETS: Readonly<Partial<Record<string, string>>> = {
  yams: 'Yams',
  'yams-63': 'Yams, 35 dès 63',
  'yams-flat': 'Yams, 50 fixes',
  'yams-63-flat': 'Yams, 35 dès 63, 50 fixes',
  'yams-edited': 'Yams modifié',
  yahtzee: 'Yahtzee',
  yaht: 'Yaht',
  'yaht-no-bonus': 'Yaht, sans prime de 100',
  timex: 'Yahtzee Timex',
  'family-yams': 'Yams familial',
  yatzy: 'Yatzy',
};

const GAMES: Readonly<Partial<Record<string, string>>> = {
  yams: 'Les figures valent une prime plus les dés. Visez haut au Plus, plus bas au Moins.',
  yahtzee: 'Le plus connu. Des gains fixes, deux suites, et la Chance pour tout lancer.',
  'family-yams': 'La feuille de marque classique.',
  yatzy: 'Le jeu scandinave. Un peu plus long, avec des cases pour les paires.',
};

const VERSIONS: Readonly<Partial<Record<string, string>>> = {
  yahtzee: 'Officiel : un Yahtzee de plus vaut 100, et sert de joker.',
  yaht: 'Pas de joker, et la grande suite vaut 35.',
  'yaht-no-bonus': 'Comme Yaht, sans rien pour un Yaht de plus.',
  timex: 'Pas de joker, et rien pour un Yahtzee de plus.',
};

const BOXES: Readonly<Partial<Record<BoxId, string>>> = {
  ones: 'As',
  twos: 'Deux',
  threes: 'Trois',
  fours: 'Quatre',
  fives: 'Cinq',
  sixes: 'Six',
  plus: 'Plus',
  minus: 'Moins',
  chance: 'Chance',
  pair: 'Paire',
  twoPairs: 'Double paire',
  threeOfAKind: 'Brelan',
  fourOfAKind: 'Carré',
  fullHouse: 'Full',
  yams: 'Yams',
  straight: 'Suite',
  smallStraight: 'Petite suite',
  largeStraight: 'Grande suite',
};

const NEEDS: Readonly<Record<Exclude<Need, 'minus'>, string>> = {
  pair: 'Deux dés identiques',
  twoPairs: 'Deux paires différentes',
  threeAlike: 'Trois dés identiques',
  fourAlike: 'Quatre dés identiques',
  fiveAlike: 'Cinq dés identiques',
  fullHouse: 'Un brelan et une paire',
  fullHouseOrFive: 'Un brelan et une paire, ou cinq dés identiques',
  fourInARow: 'Quatre dés qui se suivent',
  fiveInARow: 'Cinq dés qui se suivent',
  oneToFive: '1-2-3-4-5',
  twoToSix: '2-3-4-5-6',
  chance: 'N’importe quels dés',
  plus: 'N’importe quels dés',
};

export const boxName = (box: Box): string => isolated(nameOfBox(box, BOXES));

function condition({ needs }: Scoring, rules: Rules): string {
  if (needs !== 'minus') return NEEDS[needs];
  return `Seulement en restant sous la case ${boxName(boxById(rules, rules.pair?.high ?? 'plus'))}`;
}

function pays({ points, dice }: Scoring): string {
  if (dice === 'none') return String(points);
  const sum = dice === 'all' ? 'la somme' : 'la somme de ces dés';
  return points > 0 ? `${sum} + ${points}` : sum;
}

const COUNTERS = {
  seed: 'Numéro de tirage',
  turnsLeft: 'Tours restants',
  throwsLeft: 'Lancers restants',
  extras: 'Primes en plus',
  spare: 'Inutilisé',
};

export function roleName(role: Role): string {
  if (role.kind === 'die') return `Dé ${role.dieNumber}`;
  return role.kind === 'box' ? boxName(role.box) : COUNTERS[role.kind];
}

function bonusInBrief(rules: Rules): string {
  const { from, points, perPointOver } = rules.bonus;
  if (!hasBonus(rules)) return 'pas de prime en haut';
  return `une prime de ${points}${perPointOver ? ' ou plus' : ''} pour ${from} points en haut`;
}

export const rules: Dictionary['rules'] = {
  label: 'Règles',
  name: ({ id, name }) => isolated(name ?? RULE_SETS[id] ?? id),
  boxName,
  roleName,
  boxSummary: (box, rules) =>
    box.face === undefined
      ? `${condition(box.scoring, rules)} : ${pays(box.scoring)}`
      : `La somme des ${boxName(box).toLowerCase()}`,
  joker:
    'Une fois la case Yahtzee remplie, cinq dés identiques vont dans leur case du haut. Si elle ' +
    'est prise, toute case du bas rapporte ses points ; à défaut, une case du haut est barrée.',
  aboutFamily: ({ id }) => GAMES[id],
  about: (rules) =>
    VERSIONS[rules.id] ??
    `${rules.boxes.length} cases, et ${bonusInBrief(rules)}.` +
      (rules.extra ? ` Chaque yams de plus rapporte ${rules.extra.points}.` : ''),
  yamsSwitches: {
    bonusAt63: { label: 'Prime de 35 dès 63', note: 'Au lieu de 30, dès 60 points en haut.' },
    flatYams: { label: 'Le yams vaut 50 tout rond', note: 'Au lieu de 50 plus la somme des dés.' },
  },
};
