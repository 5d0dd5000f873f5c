/** A number of points that is not known yet, as the probability of each value that it may take. */
export interface Spread {
  readonly lowest: number;
  /** For `lowest`, and each whole number after it. */
  readonly probabilities: Float32Array;
}

/** One way that things may go. A `gain` of 2.25 means 3 points one time in four, and otherwise 2. */
export interface Branch {
  readonly probability: number;
  readonly gain: number;
  readonly spread: Spread;
}

/** A tail this unlikely is folded into the value beside it, which keeps spreads short. */
const NEGLIGIBLE = 1e-7;

export const certainly = (points: number): Spread => ({
  lowest: points,
  probabilities: Float32Array.of(1),
});

export const NOTHING = certainly(0);

export const highestOf = ({ lowest, probabilities }: Spread): number =>
  lowest + probabilities.length - 1;

/** The width of a spread: n for n equally likely values. Long, thin tails hardly change it. */
export const widthOf = ({ probabilities }: Spread): number =>
  1 / probabilities.reduce((squares, probability) => squares + probability ** 2, 0);

/** A spread from probabilities that start at `lowest`, with its tails trimmed. It changes `list`. */
export function spreadFrom(lowest: number, list: Float64Array): Spread {
  let [first, last] = [0, list.length - 1];
  for (; list[first]! < NEGLIGIBLE; first++) list[first + 1]! += list[first]!;
  for (; list[last]! < NEGLIGIBLE; last--) list[last - 1]! += list[last]!;
  return {
    lowest: lowest + first,
    probabilities: new Float32Array(list.subarray(first, last + 1)),
  };
}

function addInto(sums: Float64Array, from: number, values: Float32Array, weight: number): void {
  if (weight === 0) return;
  for (let i = 0; i < values.length; i++) sums[from + i]! += values[i]! * weight;
}

/** The points when just one of the branches happens. */
export function mix(branches: readonly Branch[]): Spread {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const { gain, spread } of branches) {
    lowest = Math.min(lowest, spread.lowest + Math.floor(gain));
    highest = Math.max(highest, highestOf(spread) + Math.ceil(gain));
  }
  const mixed = new Float64Array(highest - lowest + 1);
  for (const { probability, gain, spread } of branches) {
    const whole = Math.floor(gain);
    const from = spread.lowest + whole - lowest;
    addInto(mixed, from, spread.probabilities, probability * (1 - (gain - whole)));
    addInto(mixed, from + 1, spread.probabilities, probability * (gain - whole));
  }
  return spreadFrom(lowest, mixed);
}

/** The sum of two numbers that do not depend on each other. */
export function convolve(a: Spread, b: Spread): Spread {
  const sums = new Float64Array(a.probabilities.length + b.probabilities.length - 1);
  a.probabilities.forEach((probability, i) => addInto(sums, i, b.probabilities, probability));
  return spreadFrom(a.lowest + b.lowest, sums);
}

const TILTING_STEPS = 8;
/** Limits each step of Newton's method, which would overshoot on a spread with a long tail. */
const STEEPEST_STEP = 0.01;
const NEAR_ENOUGH = 0.5;

/**
 * A spread of similar shape with a higher mean. The share `tilt` of the rise comes from making each
 * further point likelier by one factor, which Newton's method finds. The rest is a plain shift.
 */
export function raisedTo(mean: number, { lowest, probabilities }: Spread, tilt: number): Spread {
  const list = new Float64Array(probabilities);
  let now = normalize(list);
  const goal = now.mean + tilt * (mean - lowest - now.mean);
  for (let step = 0; step < TILTING_STEPS && Math.abs(goal - now.mean) > NEAR_ENOUGH; step++) {
    const factor = Math.exp(Math.min((goal - now.mean) / now.variance, STEEPEST_STEP));
    for (let i = 0, weight = 1; i < list.length; i++, weight *= factor) list[i]! *= weight;
    now = normalize(list);
  }
  const spread = spreadFrom(lowest, list);
  return mix([{ probability: 1, gain: mean - lowest - now.mean, spread }]);
}

/** Scales the list to a sum of 1, and gives the mean and variance of its index. */
function normalize(list: Float64Array): { mean: number; variance: number } {
  let [whole, sum, squares] = [0, 0, 0];
  for (let i = 0; i < list.length; i++) whole += list[i]!;
  for (let i = 0; i < list.length; i++) {
    list[i]! /= whole;
    sum += list[i]! * i;
    squares += list[i]! * i * i;
  }
  return { mean: sum, variance: squares - sum * sum };
}

/** The chance that `points` plus `more` reach a bar: a target, or a rival's uncertain total. */
export type Reach = (points: number, more?: Spread) => number;

export function reachOf(bar: Spread): Reach {
  const cleared = new Float64Array(bar.probabilities);
  for (let i = 1; i < cleared.length; i++) cleared[i]! += cleared[i - 1]!;

  function reach(points: number, more = NOTHING): number {
    const whole = Math.floor(points);
    if (whole < points) {
      const low = reach(whole, more);
      return low + (points - whole) * (reach(whole + 1, more) - low);
    }
    const { lowest, probabilities } = more;
    const offset = points + lowest - bar.lowest;
    let chance = 0;
    for (let i = Math.max(0, -offset); i < probabilities.length; i++) {
      chance += probabilities[i]! * (offset + i < cleared.length ? cleared[offset + i]! : 1);
    }
    return chance;
  }
  return reach;
}
