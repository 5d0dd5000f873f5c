/**
 * What the rules still allow, whatever the estimates say. An estimate can round a rare win down to
 * nothing, so a chance is called 0 or 1 only where these bounds prove it.
 */
import { fill, openBoxes, placements, total, type Card } from '../game/card.ts';
import type { Position } from '../game/move.ts';
import { memoize } from '../memoize.ts';
import type { Aim } from './aim.ts';
import { adviseFor, CHANCE_STEPS } from './chance.ts';
import { nearestCell, type Model } from './model.ts';
import { includes } from './outcomes.ts';
import type { Solution } from './solve.ts';
import type { SectionGraph } from './states.ts';
import { winningChances, type SeatPosition } from './winning.ts';

interface Range {
  readonly lowest: number;
  readonly highest: number;
}

const knownRangesOf = memoize<SectionGraph, Map<number, Range>>(() => new Map());

/** The fewest and the most points that one section can still gain from a state. */
function sectionRange({ outcomes }: Model, section: SectionGraph, start: number): Range {
  const { states, steps } = section;
  const known = knownRangesOf(section);
  function from(state: number): Range {
    const { open } = states[state]!;
    if (!open || known.has(state)) return known.get(state) ?? { lowest: 0, highest: 0 };
    let [lowest, highest] = [Infinity, -Infinity];
    outcomes.all.forEach(({ box }, outcome) => {
      if (!includes(open, box)) return;
      const at = (state * outcomes.all.length + outcome) * 2;
      const rest = from(steps[at]!);
      lowest = Math.min(lowest, steps[at + 1]! + rest.lowest);
      highest = Math.max(highest, steps[at + 1]! + rest.highest);
    });
    known.set(state, { lowest, highest });
    return { lowest, highest };
  }
  return from(start);
}

function finalRange(model: Model, card: Card): Range {
  const { rules } = model;
  const { row, column } = nearestCell(model, card);
  const [upper, lower] = [
    sectionRange(model, model.upper, column),
    sectionRange(model, model.lower, row),
  ];
  const { extra } = rules;
  const held = extra && card.scores[extra.box];
  const turns = openBoxes(rules, card).length - (held === undefined ? 1 : 0);
  const extras = extra && held !== 0 ? extra.points * turns : 0;
  return {
    lowest: total(rules, card) + upper.lowest + lower.lowest,
    highest: total(rules, card) + upper.highest + lower.highest + extras,
  };
}

/** The range of final totals for a player who has thrown, and will not pick a box that lowers it. */
function rangeInTurn(model: Model, { card, dice, throwsLeft }: Position): Range {
  const { rules } = model;
  const ranges = placements(rules, card, dice).map((it) =>
    finalRange(model, fill(rules, card, dice, it)),
  );
  const highests = throwsLeft > 0 ? [finalRange(model, card)] : ranges;
  return {
    lowest: Math.max(...ranges.map(({ lowest }) => lowest)),
    highest: Math.max(...highests.map(({ highest }) => highest)),
  };
}

function bounded(chance: number, isPossible: boolean, isSure: boolean): number {
  if (!isPossible || isSure) return Number(isSure);
  return Math.min(Math.max(chance, 1 / CHANCE_STEPS), 1 - 1 / CHANCE_STEPS);
}

function boundedWin(chance: number, own: Range, rivals: readonly Range[]): number {
  const isPossible = rivals.every(({ lowest }) => own.highest >= lowest);
  return bounded(
    chance,
    isPossible,
    rivals.every(({ highest }) => own.lowest > highest),
  );
}

/** Every seat's chance of winning, for display: it is 0 or 1 only if that is certain. */
export function boundedWinningChances(
  solution: Solution,
  cards: readonly Card[],
  mover?: SeatPosition,
): number[] {
  const { model } = solution;
  const ranges = cards.map((card, seat) =>
    seat === mover?.seat ? rangeInTurn(model, mover.position) : finalRange(model, card),
  );
  return winningChances(solution, cards, mover).map((chance, seat) =>
    boundedWin(chance, ranges[seat]!, ranges.toSpliced(seat, 1)),
  );
}

/** The chance of an aim with best play from these dice. It is 0 or 1 only if that is certain. */
export function boundedChance(solution: Solution, position: Position, aim: Aim): number {
  const { model } = solution;
  const { chance } = adviseFor(solution, position, aim)[0]!;
  const own = rangeInTurn(model, position);
  if ('target' in aim) return bounded(chance, own.highest >= aim.target, own.lowest >= aim.target);
  return boundedWin(
    chance,
    own,
    aim.rivals.map((card) => finalRange(model, card)),
  );
}
