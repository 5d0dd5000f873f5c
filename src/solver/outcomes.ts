/**
 * The ways a turn can end. An outcome is a box with one of its possible scores. There are under
 * 200, against 3,276 pairs of box and throw, so what follows each is looked up only once.
 */
import { THROWS } from '../game/dice.ts';
import type { Placement, Rules } from '../game/rules.ts';

/** Boxes as bits, in the order of `Rules.boxes`. */
export type BoxSet = number;

export const includes = (boxes: BoxSet, box: number): boolean => (boxes & (1 << box)) !== 0;

export const countBoxes = (boxes: BoxSet): number => boxes && 1 + countBoxes(boxes & (boxes - 1));

export interface Outcome {
  /** An index into `Rules.boxes`. */
  readonly box: number;
  readonly points: number;
}

export interface Outcomes {
  /** Every outcome, grouped by box. */
  readonly all: readonly Outcome[];
  /** Where each box's outcomes begin in `all`, and lastly where they end. */
  readonly firstOfBox: Uint16Array;
  /** The outcome of every throw in the first box, then in the second, and so on. */
  readonly menu: Uint16Array;
}

export function listOutcomes(rules: Rules): Outcomes {
  const all: Outcome[] = [];
  const firstOfBox = [0];
  const menu = rules.boxes.flatMap(({ score }, box) => {
    const scores = THROWS.map((dice) => score(dice));
    const distinct = [...new Set(scores)];
    const first = all.length;
    firstOfBox.push(all.push(...distinct.map((points) => ({ box, points }))));
    return scores.map((points) => first + distinct.indexOf(points));
  });
  return { all, firstOfBox: Uint16Array.from(firstOfBox), menu: Uint16Array.from(menu) };
}

export function outcomeOf(rules: Rules, outcomes: Outcomes, { box, points }: Placement): number {
  const index = rules.boxes.indexOf(box);
  const { all, firstOfBox } = outcomes;
  for (let outcome = firstOfBox[index]!; outcome < firstOfBox[index + 1]!; outcome++) {
    if (all[outcome]!.points === points) return outcome;
  }
  throw new RangeError(`no throw scores ${points} in ${box.id}`);
}
