/**
 * A card between turns, reduced to what its future depends on.
 *
 * Filling an upper box never touches the lower section, nor the reverse. So each section is a
 * small graph of its own, and a card is one state of each: a column and a row of the table.
 */
import type { Card } from '../game/card.ts';
import { DICE_COUNT, FACES, sum } from '../game/dice.ts';
import { isUpper, type Rules } from '../game/rules.ts';
import { countBoxes, includes, type BoxSet, type Outcome } from './outcomes.ts';

/** The value of `needed` once the bonus is won, under rules where it grows with every upper point. */
export const GROWING = -1;

export interface State {
  readonly open: BoxSet;
  /** The points still needed for the upper bonus: 0 once it is won or out of reach, or `GROWING`. */
  readonly needed: number;
  /** The score in Plus or Minus while the other of the two is open, and otherwise 0. */
  readonly lone: number;
  /** Whether five of a kind would earn the extra bonus. */
  readonly earnsExtra: boolean;
}

export interface SectionGraph {
  /** Every reachable state, with and without the bonus at stake. The fewest open boxes come first. */
  readonly states: readonly State[];
  /** For each state and outcome, two numbers: the next state, and the points gained on the way. */
  readonly steps: Int16Array;
  /** For each state, the one that differs from it only in having no bonus at stake. */
  readonly withoutBonus: readonly number[];
  /**
   * For each state, the first that has the very same future: itself, unless it is a copy. Among the
   * states with equally many open boxes, the originals come before the copies.
   */
  readonly originals: readonly number[];
  readonly indexOf: (card: Card) => number;
  /** Like `indexOf`, but a card that no dice could give gets the most similar state. */
  readonly nearest: (card: Card) => number;
}

interface Transition {
  readonly next: State;
  readonly gain: number;
}

/** One number for each state. No state has both `needed` and `lone`, and neither reaches 1,023. */
const keyOf = ({ open, needed, lone, earnsExtra }: State): number =>
  (open * 1024 + needed + lone) * 2 + Number(earnsExtra);

export const countOpen = ({ open }: State): number => countBoxes(open);

const distance = (a: State, b: State): number =>
  a.open === b.open ? Math.abs(a.needed - b.needed) + Math.abs(a.lone - b.lone) : Infinity;

/** What these points in an upper box add to the bonus. */
export function bonusGain({ bonus }: Rules, { needed }: State, points: number): number {
  const growth = bonus.perPointOver ?? 0;
  if (needed === GROWING) return points * growth;
  return needed > 0 && points >= needed ? bonus.points + (points - needed) * growth : 0;
}

function neededAfter(rules: Rules, { needed }: State, points: number, open: BoxSet): number {
  if (needed === 0) return 0;
  if (points >= needed) return rules.bonus.perPointOver && open ? GROWING : 0;
  const faces = rules.boxes.reduce(
    (all, { face = 0 }, i) => all + (includes(open, i) ? face : 0),
    0,
  );
  return needed - points <= faces * DICE_COUNT ? needed - points : 0;
}

function fillUpper(rules: Rules, state: State, { box, points }: Outcome): Transition {
  const open = state.open & ~(1 << box);
  return {
    next: { open, needed: neededAfter(rules, state, points, open), lone: 0, earnsExtra: false },
    gain: points + bonusGain(rules, state, points),
  };
}

function fillLower(
  { boxes, pair, extra }: Rules,
  state: State,
  { box, points }: Outcome,
): Transition {
  const { id } = boxes[box]!;
  const open = state.open & ~(1 << box);
  const earnsExtra = state.earnsExtra || (id === extra?.box && points > 0);
  const step = (lone: number, gain: number): Transition => ({
    next: { open, needed: 0, lone, earnsExtra },
    gain,
  });
  if (id !== pair?.high && id !== pair?.low) return step(state.lone, points);
  const partner = id === pair.high ? pair.low : pair.high;
  if (boxes.some((other, i) => other.id === partner && includes(open, i))) {
    return step(points, points);
  }
  const [high, low] = id === pair.high ? [points, state.lone] : [state.lone, points];
  return step(0, low < high ? points : points - low);
}

/** For each set of upper boxes, every total that they can score together. */
function upperTotals(): Set<number>[] {
  const totalsByOpen = [new Set([0])];
  for (const face of FACES) {
    for (const without of [...totalsByOpen]) {
      const totals = new Set<number>();
      for (const total of without) {
        for (let count = 0; count <= DICE_COUNT; count++) totals.add(total + count * face);
      }
      totalsByOpen.push(totals);
    }
  }
  return totalsByOpen;
}

/**
 * Maps each copy to its original. With only Sixes open, needing 12 points is the same as needing 7,
 * because no total lies from 7 to 11. A bonus that grows tells them apart, and so has no copies.
 */
function findCopies({ bonus }: Rules, byKey: readonly State[]): Map<State, State> {
  const originalOf = new Map<State, State>();
  if (bonus.perPointOver) return originalOf;
  const totalsByOpen = upperTotals();
  byKey.forEach((state, index) => {
    // With the same open boxes, a lower key means fewer points needed.
    const before = byKey[index - 1];
    if (before?.open !== state.open || before.needed === 0) return;
    for (let total = before.needed; total < state.needed; total++) {
      if (totalsByOpen[state.open]!.has(total)) return;
    }
    originalOf.set(state, originalOf.get(before) ?? before);
  });
  return originalOf;
}

export function exploreSection(
  rules: Rules,
  outcomes: readonly Outcome[],
  side: 'upper' | 'lower',
): SectionGraph {
  const upper = side === 'upper';
  const fill = upper ? fillUpper : fillLower;
  const start: State = {
    open: sum(rules.boxes.map((box, i) => (isUpper(box) === upper ? 1 << i : 0))),
    needed: upper ? rules.bonus.from : 0,
    lone: 0,
    earnsExtra: false,
  };

  const forEachStep = (state: State, visit: (step: Transition, outcome: number) => void): void =>
    outcomes.forEach((outcome, i) => {
      if (includes(state.open, outcome.box)) visit(fill(rules, state, outcome), i);
    });

  // A Map's iterator also visits what is added on the way, which makes this a breadth-first search.
  const reached = new Map([start, { ...start, needed: 0 }].map((state) => [keyOf(state), state]));
  for (const state of reached.values()) {
    forEachStep(state, ({ next }) => reached.set(keyOf(next), next));
  }
  const byKey = [...reached.values()].sort((a, b) => keyOf(a) - keyOf(b));
  const originalOf = findCopies(rules, byKey);
  const states = byKey.toSorted(
    (a, b) => countOpen(a) - countOpen(b) || Number(originalOf.has(a)) - Number(originalOf.has(b)),
  );
  const indexByKey = new Map(states.map((state, index) => [keyOf(state), index]));
  const placeOf = (state: State): number => indexByKey.get(keyOf(state))!;

  const steps = new Int16Array(states.length * outcomes.length * 2);
  states.forEach((state, index) =>
    forEachStep(state, ({ next, gain }, outcome) => {
      const at = (index * outcomes.length + outcome) * 2;
      steps[at] = placeOf(next);
      steps[at + 1] = gain;
    }),
  );

  const stateOf = ({ scores }: Card): State =>
    rules.boxes.reduce((state, { id }, box) => {
      const points = scores[id];
      if (points === undefined || !includes(state.open, box)) return state;
      return fill(rules, state, { box, points }).next;
    }, start);

  function indexOf(card: Card): number {
    const index = indexByKey.get(keyOf(stateOf(card)));
    if (index === undefined) throw new RangeError(`no dice could give these ${side} scores`);
    return index;
  }

  function nearest(card: Card): number {
    const wanted = stateOf(card);
    const index = indexByKey.get(keyOf(wanted));
    if (index !== undefined) return index;
    const gaps = byKey.map((state) => distance(state, wanted));
    return placeOf(byKey[gaps.indexOf(Math.min(...gaps))]!);
  }

  const withoutBonus = states.map((state) => placeOf({ ...state, needed: 0 }));
  const originals = states.map((state) => placeOf(originalOf.get(state) ?? state));

  return { states, steps, withoutBonus, originals, indexOf, nearest };
}
