/**
 * Why one move is better than another. A reason says what each move plays for or scores, and then
 * names the causes that account for the difference.
 */
import { openBoxes, total } from '../game/card.ts';
import type { Move, Position } from '../game/move.ts';
import { perfectTurn, ratingOf } from './advice.ts';
import type { Aim } from './aim.ts';
import { aimedTurn } from './chance.ts';
import type { Argument, NamedMove } from './reasons/arguments.ts';
import { aboutBonus, aboutBonusChance, aboutExtra } from './reasons/bonuses.ts';
import type { TwoMoves } from './reasons/difference.ts';
import {
  aboutFill,
  aboutOtherBoxes,
  aboutPair,
  aboutRisk,
  scoresFavourWorse,
} from './reasons/fills.ts';
import {
  aboutBetterKeep,
  aboutBoxUsed,
  aboutEasyGoal,
  aboutUsualEnd,
  aboutTurn,
  aboutWorseKeep,
} from './reasons/keeps.ts';
import { areBoxes, sidesOf, type Sides } from './reasons/sides.ts';
import type { Solution } from './solve.ts';

/** Two legal moves of one position. With an aim, `better` has the better chance, not more points. */
export interface Comparison extends TwoMoves {
  readonly aim?: Aim;
}

export interface Reason {
  readonly better: NamedMove;
  readonly worse: NamedMove;
  /** In the order in which they are told. None if the moves are as good as each other. */
  readonly arguments: readonly Argument[];
  /** How many points more the better move averages. A gamble averages fewer. */
  readonly gain: number;
}

/** Moves that are closer than this many points need no reason. */
const NEGLIGIBLE = 0.05;

function betweenBoxes(sides: Sides): Argument[] {
  const { better, worse } = sides;
  const pair = aboutPair(worse, sides);
  // If the rule of Plus and Minus is what hurts the worse move, that is said first.
  if (pair.length > 0) return [...pair, ...aboutFill(better, sides), ...aboutBonus(sides)];
  const isContrast = scoresFavourWorse(sides);
  const bonus = aboutBonus(sides, isContrast);
  return [
    ...aboutFill(better, sides),
    ...aboutFill(worse, sides),
    ...bonus,
    ...(bonus.length > 0 ? [] : aboutOtherBoxes(sides, isContrast)),
  ];
}

function withKeep(sides: Sides): Argument[] {
  const { better, worse, lead } = sides;
  const otherKeep = lead === 'later' ? aboutBoxUsed(sides) : aboutWorseKeep(sides);
  // The sentence "that chance falls to…" must directly follow the one that gives the chance.
  const refersBack = otherKeep[0]?.kind === 'lessLikely';
  const otherFill = aboutFill(worse, sides);
  return [
    ...aboutBetterKeep(sides),
    ...(refersBack ? [] : aboutUsualEnd(sides)),
    ...aboutFill(better, sides),
    ...otherKeep,
    ...(lead === 'bonus' && !refersBack ? aboutEasyGoal(sides) : []),
    ...otherFill,
    ...(lead === 'turn' ? aboutTurn(sides) : []),
    ...aboutBonus(sides, otherFill[0]?.kind === 'fills' && scoresFavourWorse(sides)),
  ];
}

const forPoints = (sides: Sides): Argument[] => [
  ...(areBoxes(sides) ? betweenBoxes(sides) : withKeep(sides)),
  ...aboutExtra(sides),
];

/** For a move that averages no more points, and is better only for its chance. */
const forGamble = (sides: Sides): Argument[] => [
  ...aboutBetterKeep(sides),
  ...aboutRisk(sides),
  ...aboutPair(sides.better, sides),
  ...aboutWorseKeep(sides),
  ...aboutPair(sides.worse, sides),
  ...aboutBonusChance(sides),
  ...aboutExtra(sides),
];

/** The points still needed for the aim. Null if there are none, or while a rival still plays. */
function pointsNeeded({ rules, card }: Sides, aim: Aim): number | null {
  if ('rivals' in aim && aim.rivals.some((rival) => openBoxes(rules, rival).length > 0))
    return null;
  const bar =
    'target' in aim ? aim.target : Math.max(...aim.rivals.map((it) => total(rules, it))) + 1;
  return bar > total(rules, card) ? bar - total(rules, card) : null;
}

export function reasonFor(solution: Solution, position: Position, moves: Comparison): Reason {
  const { card, dice, throwsLeft } = position;
  const sides = sidesOf(solution, position, moves, perfectTurn(solution, card));
  const [{ gain }, { aim }] = [sides, moves];
  const reason = { better: sides.better.move, worse: sides.worse.move, gain };
  if (!aim) return { ...reason, arguments: gain < NEGLIGIBLE ? [] : forPoints(sides) };

  const turn = aimedTurn(solution, card, aim);
  const toPass = 'target' in aim ? aim.target - 1 : null;
  const chanceAfter = (move: Move): number => ratingOf(move, turn.rate(dice, throwsLeft))!.chance;
  const chances = [chanceAfter(moves.better), chanceAfter(moves.worse)] as const;
  const verdict: Argument = { kind: 'aimChance', toPass, chances };
  if (gain >= NEGLIGIBLE) return { ...reason, arguments: [...forPoints(sides), verdict] };

  const standing: Argument = {
    kind: 'standing',
    toPass,
    needed: pointsNeeded(sides, aim),
    isLikely: chances[0] > 0.5,
  };
  const gamble = forGamble(sidesOf(solution, position, moves, turn));
  return { ...reason, arguments: [standing, ...gamble, verdict] };
}
