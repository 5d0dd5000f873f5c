/** One turn, worked out exactly for any opinion of what the rest of the game is worth. */
import { FACES, THROWS_PER_TURN, type Dice } from '../game/dice.ts';
import type { Move } from '../game/move.ts';
import {
  FIVE_ALIKE,
  HANDS,
  KEEPS,
  KEEPS_OF_THROW,
  throwOf,
  THROWS,
  WITH_ONE_MORE,
} from './hands.ts';
import { boxesIn, extraIn, openAt, type Cell, type Model } from './model.ts';
import { includes, outcomeOf, type BoxSet } from './outcomes.ts';

export type RatedMove = Move & { readonly expected: number };

/** The points that a player expects from a cell to the end of the game. */
export type Outlook = (row: number, column: number) => number;

export interface Turn {
  /** What is expected before the first throw. */
  readonly mean: number;
  /** Every legal move, best first. Among equals, a box comes before a keep. */
  readonly rate: (dice: Dice, throwsLeft: number) => RatedMove[];
}

const KEEP_COUNT = KEEPS.length;
const THROW_COUNT = THROWS.length;
const SIDES = FACES.length;

/** `banked` is added to every value: with the card's total, they are expected final totals. */
export function planTurn(model: Model, cell: Cell, outlook: Outlook, banked = 0): Turn {
  const open = openAt(model, cell);
  const worths = appraiseOutcomes(model, cell, outlook);
  const extra = extraIn(model, cell.row);

  function boxMoves(thrown: number): RatedMove[] {
    const points = banked + (FIVE_ALIKE.includes(thrown) ? extra : 0);
    return legalOutcomes(model, open, thrown).map((outcome) => ({
      box: model.rules.boxes[model.outcomes.all[outcome]!.box]!.id,
      expected: toTablePrecision(points + worths[outcome]!),
    }));
  }

  const hands = bestBoxes(model, open, worths);
  for (const thrown of FIVE_ALIKE) {
    const choices = legalOutcomes(model, open, thrown).map((outcome) => worths[outcome]!);
    hands[KEEP_COUNT + thrown] = Math.max(...choices) + extra;
  }

  const keepsByThrowsLeft: number[][] = [[]];
  for (let throwsLeft = 1; throwsLeft <= THROWS_PER_TURN; throwsLeft++) {
    if (throwsLeft > 1) chooseKeeps(hands);
    averageKeeps(hands);
    keepsByThrowsLeft.push(hands.slice(0, KEEP_COUNT));
  }

  function rate(dice: Dice, throwsLeft: number): RatedMove[] {
    const thrown = throwOf(dice);
    const moves = boxMoves(thrown);
    for (const keep of throwsLeft > 0 ? KEEPS_OF_THROW[thrown]! : []) {
      const expected = toTablePrecision(banked + keepsByThrowsLeft[throwsLeft]![keep]!);
      moves.push({ keep: KEEPS[keep]!, expected });
    }
    return moves.sort((a, b) => b.expected - a.expected);
  }

  return { mean: banked + hands[0]!, rate };
}

/**
 * Rounds to the table's own precision. Moves that are equal then compare as equal, and a review
 * can add and subtract values with no rounding error at all.
 */
export const toTablePrecision = Math.fround;

/** For each outcome in an open box: its points, and all that is expected after it. */
function appraiseOutcomes(model: Model, { row, column }: Cell, outlook: Outlook): number[] {
  const { outcomes, upper, lower } = model;
  const openUpper = upper.states[column]!.open;
  const openLower = lower.states[row]!.open;
  return outcomes.all.map(({ box }, outcome) => {
    if (includes(openUpper, box)) {
      const at = (column * outcomes.all.length + outcome) * 2;
      return upper.steps[at + 1]! + outlook(row, upper.steps[at]!);
    }
    if (includes(openLower, box)) {
      const at = (row * outcomes.all.length + outcome) * 2;
      return lower.steps[at + 1]! + outlook(lower.steps[at]!, column);
    }
    return -Infinity;
  });
}

function legalOutcomes({ rules, outcomes }: Model, open: BoxSet, thrown: number): number[] {
  const joker = FIVE_ALIKE.includes(thrown) ? rules.joker : undefined;
  const forced = joker?.place(THROWS[thrown]!, boxesIn(rules, open));
  if (forced) return forced.map((placement) => outcomeOf(rules, outcomes, placement));
  const legal = [];
  for (let box = 0; box < rules.boxes.length; box++) {
    if (includes(open, box)) legal.push(outcomes.menu[box * THROW_COUNT + thrown]!);
  }
  return legal;
}

const UNVALUED_HANDS = HANDS.map(() => -Infinity);

/** A value for each hand, in which a throw is worth its best open box. */
function bestBoxes({ rules, outcomes }: Model, open: BoxSet, worths: number[]): number[] {
  const hands = UNVALUED_HANDS.slice();
  for (let box = 0; box < rules.boxes.length; box++) {
    if (!includes(open, box)) continue;
    for (let thrown = 0; thrown < THROW_COUNT; thrown++) {
      const worth = worths[outcomes.menu[box * THROW_COUNT + thrown]!]!;
      if (worth > hands[KEEP_COUNT + thrown]!) hands[KEEP_COUNT + thrown] = worth;
    }
  }
  return hands;
}

/** Before a throw, a keep is worth the mean of the six hands that one more die makes of it. */
function averageKeeps(hands: number[]): void {
  for (let keep = KEEP_COUNT - 1; keep >= 0; keep--) {
    let all = 0;
    for (let face = 0; face < SIDES; face++) all += hands[WITH_ONE_MORE[keep * SIDES + face]!]!;
    hands[keep] = all / SIDES;
  }
}

/** After a throw, a hand is worth the best keep within it. */
function chooseKeeps(hands: number[]): void {
  for (let keep = 0; keep < KEEP_COUNT; keep++) {
    const best = hands[keep]!;
    for (let face = 0; face < SIDES; face++) {
      const larger = WITH_ONE_MORE[keep * SIDES + face]!;
      if (best > hands[larger]!) hands[larger] = best;
    }
  }
}
