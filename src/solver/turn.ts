/** One turn, worked out exactly for any `Appraisal` of its endings. */
import { THROWS, THROWS_PER_TURN, type Dice } from '../game/dice.ts';
import type { Move } from '../game/move.ts';
import {
  appraiseOutcomes,
  chooseBoxes,
  gatherEndings,
  legalOutcomes,
  type Appraisal,
  type Ending,
} from './endings.ts';
import { FIVE_ALIKE, handOf, HANDS, KEEPS, KEEPS_OF_THROW, throwOf } from './hands.ts';
import { openAt, type Cell, type Model } from './model.ts';
import { averageKeeps, chooseKeeps, throwKeeps } from './throwing.ts';

export type RatedMove = Move & { readonly expected: number };

export interface Turn {
  /** What is expected before the first throw. */
  readonly mean: number;
  /** Every legal move, in an order that only the position decides: the boxes, then the keeps. */
  readonly list: (dice: Dice, throwsLeft: number) => RatedMove[];
  /** Every legal move, best first. */
  readonly rate: (dice: Dice, throwsLeft: number) => RatedMove[];
  /** Where best play leads after a keep, or else from the start of the turn. */
  readonly endings: (keep?: Dice, throwsLeft?: number) => Ending[];
}

/**
 * Rounds to the table's own precision. Moves that are equal then compare as equal, and a review
 * can add and subtract values with no rounding error at all.
 */
export const toTablePrecision = Math.fround;

// Buffers that all turns share. An appraisal may plan other turns, but returns before these are
// used.
const hands = new Float64Array(HANDS.length);
const unusedChoices = new Uint16Array(THROWS.length);

/** Whether every throw is worth the same, as when a target is met or out of reach. */
function isDecided(): boolean {
  let hand = KEEPS.length + 1;
  while (hand < HANDS.length && hands[hand] === hands[hand - 1]) hand++;
  return hand === HANDS.length;
}

/** A turn's `mean` alone, for searches that need thousands. */
export function turnMean(model: Model, cell: Cell, appraise: Appraisal): number {
  chooseBoxes(
    model,
    openAt(model, cell),
    appraiseOutcomes(model, cell, appraise),
    hands,
    unusedChoices,
  );
  if (isDecided()) return hands[KEEPS.length]!;
  for (let throwsLeft = 1; throwsLeft <= THROWS_PER_TURN; throwsLeft++) {
    if (throwsLeft > 1) chooseKeeps(hands);
    averageKeeps(hands);
  }
  return hands[0]!;
}

export function planTurn(model: Model, cell: Cell, appraise: Appraisal): Turn {
  const { rules, outcomes } = model;
  const open = openAt(model, cell);
  const worths = appraiseOutcomes(model, cell, appraise);
  const chosen = new Uint16Array(THROWS.length);
  chooseBoxes(model, open, worths, hands, chosen);

  // The worth of each hand with one throw left, then two. A throw's is that of its best box.
  const standing = hands.slice();
  const choices: Float64Array[] = [];
  for (let throwsLeft = 1; throwsLeft < THROWS_PER_TURN; throwsLeft++) {
    averageKeeps(hands);
    standing.set(hands.subarray(0, KEEPS.length));
    choices.push(standing.slice());
    chooseKeeps(hands);
  }
  averageKeeps(hands);

  function list(dice: Dice, throwsLeft: number): RatedMove[] {
    const thrown = throwOf(dice);
    const ofOutcome = FIVE_ALIKE.includes(thrown) ? worths.fiveAlike : worths.usual;
    const moves: RatedMove[] = legalOutcomes(model, open, thrown).map((outcome) => ({
      box: rules.boxes[outcomes.all[outcome]!.box]!.id,
      expected: toTablePrecision(ofOutcome[outcome]!),
    }));
    for (const keep of throwsLeft > 0 ? KEEPS_OF_THROW[thrown]! : []) {
      const expected = toTablePrecision(choices[throwsLeft - 1]![keep]!);
      moves.push({ keep: KEEPS[keep]!, expected });
    }
    return moves;
  }

  const rate = (dice: Dice, throwsLeft: number): RatedMove[] =>
    list(dice, throwsLeft).sort((a, b) => b.expected - a.expected);

  function endings(keep: Dice = [], throwsLeft = THROWS_PER_TURN): Ending[] {
    const throws = throwKeeps(handOf(keep), choices.slice(0, throwsLeft - 1));
    return gatherEndings(model, cell, throws, chosen);
  }

  return { mean: hands[0]!, list, rate, endings };
}
