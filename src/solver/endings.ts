/** How a turn may end: the boxes that each throw may go in, where they lead, and their worth. */
import { THROWS } from '../game/dice.ts';
import { memoize } from '../memoize.ts';
import { FIVE_ALIKE, KEEPS } from './hands.ts';
import { boxesIn, extraIn, openAt, type Cell, type Model } from './model.ts';
import { includes, outcomeOf, type BoxSet, type Outcome } from './outcomes.ts';

/** What it is worth to end the turn in a cell, having gained these points on the way. */
export type Appraisal = (row: number, column: number, gain: number) => number;

/** One way for a turn to end: the outcome, the cell that it leads to, and its probability. */
export interface Ending extends Cell, Outcome {
  /** What it adds to the total: its points and any bonus, less any points that Minus loses by it. */
  readonly gain: number;
  readonly probability: number;
}

/** The worth of each outcome. Five of a kind has a list of its own, with the extra bonus in it. */
interface Worths {
  readonly usual: readonly number[];
  readonly fiveAlike: readonly number[];
}

const KEEP_COUNT = KEEPS.length;
const THROW_COUNT = THROWS.length;

export function legalOutcomes({ rules, outcomes }: Model, open: BoxSet, thrown: number): number[] {
  const joker = FIVE_ALIKE.includes(thrown) ? rules.joker : undefined;
  const forced = joker?.(THROWS[thrown]!, boxesIn(rules, open));
  if (forced) return forced.map((placement) => outcomeOf(rules, outcomes, placement));
  const legal = [];
  for (let box = 0; box < rules.boxes.length; box++) {
    if (includes(open, box)) legal.push(outcomes.menu[box * THROW_COUNT + thrown]!);
  }
  return legal;
}

const fiveAlikeChoicesOf = memoize<Model, number[][][]>(() => []);

/** The legal outcomes of each five of a kind, cached because a search asks thousands of times. */
function choicesOfFiveAlike(model: Model, open: BoxSet): number[][] {
  const byOpen = fiveAlikeChoicesOf(model);
  return (byOpen[open] ??= FIVE_ALIKE.map((thrown) => legalOutcomes(model, open, thrown)));
}

/** Appraises where an outcome leads, with `extra` points beside its own. */
function follow(
  { outcomes, upper, lower }: Model,
  { row, column }: Cell,
  outcome: number,
  extra: number,
  appraise: Appraisal,
): number {
  const count = outcomes.all.length;
  if (includes(upper.states[column]!.open, outcomes.all[outcome]!.box)) {
    const at = (column * count + outcome) * 2;
    return appraise(row, upper.steps[at]!, upper.steps[at + 1]! + extra);
  }
  const at = (row * count + outcome) * 2;
  return appraise(lower.steps[at]!, column, lower.steps[at + 1]! + extra);
}

export function appraiseOutcomes(model: Model, cell: Cell, appraise: Appraisal): Worths {
  const open = openAt(model, cell);
  const { all } = model.outcomes;
  const usual = new Array<number>(all.length).fill(-Infinity);
  for (let outcome = 0; outcome < all.length; outcome++) {
    if (includes(open, all[outcome]!.box))
      usual[outcome] = follow(model, cell, outcome, 0, appraise);
  }
  const extra = extraIn(model, cell.row);
  if (extra === 0) return { usual, fiveAlike: usual };
  const fiveAlike = usual.slice();
  for (const choices of choicesOfFiveAlike(model, open)) {
    for (const outcome of choices)
      fiveAlike[outcome] = follow(model, cell, outcome, extra, appraise);
  }
  return { usual, fiveAlike };
}

/** Gives each throw in `hands` the worth of its best outcome, and notes in `chosen` which it is. */
export function chooseBoxes(
  model: Model,
  open: BoxSet,
  { usual, fiveAlike }: Worths,
  hands: Float64Array,
  chosen: Uint16Array,
): void {
  const { menu } = model.outcomes;
  hands.fill(-Infinity);
  for (let box = 0; box < model.rules.boxes.length; box++) {
    if (!includes(open, box)) continue;
    for (let thrown = 0; thrown < THROW_COUNT; thrown++) {
      const outcome = menu[box * THROW_COUNT + thrown]!;
      if (usual[outcome]! <= hands[KEEP_COUNT + thrown]!) continue;
      hands[KEEP_COUNT + thrown] = usual[outcome]!;
      chosen[thrown] = outcome;
    }
  }
  if (!model.rules.joker && fiveAlike === usual) return;
  choicesOfFiveAlike(model, open).forEach((choices, face) => {
    const best = choices.reduce((a, b) => (fiveAlike[b]! > fiveAlike[a]! ? b : a));
    hands[KEEP_COUNT + FIVE_ALIKE[face]!] = fiveAlike[best]!;
    chosen[FIVE_ALIKE[face]!] = best;
  });
}

/** Turns the probability of each last throw into that of each ending. */
export function gatherEndings(
  model: Model,
  cell: Cell,
  throws: Float64Array,
  chosen: Uint16Array,
): Ending[] {
  const extra = extraIn(model, cell.row);
  const endings: Ending[] = [];
  const add = (outcome: number, points: number, probability: number): void => {
    if (probability === 0) return;
    follow(model, cell, outcome, points, (row, column, gain) =>
      endings.push({ row, column, gain, probability, ...model.outcomes.all[outcome]! }),
    );
  };
  const byOutcome = model.outcomes.all.map(() => 0);
  throws.forEach((probability, thrown) => {
    if (extra > 0 && FIVE_ALIKE.includes(thrown)) add(chosen[thrown]!, extra, probability);
    else byOutcome[chosen[thrown]!]! += probability;
  });
  byOutcome.forEach((probability, outcome) => add(outcome, 0, probability));
  return endings;
}
