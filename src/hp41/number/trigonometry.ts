/**
 * SIN, COS, TAN and P-R. An angle is first brought within half a right angle of an axis, exactly.
 * That makes SIN 180 exactly 0, and in radians it brings in the ROM's 12-digit π.
 */
import { ARC_TANGENTS, converted, RIGHT_ANGLE, type AngleMode } from './angles.ts';
import { firstStageOf, LAST_STAGE, placeAt, putTogether, takeApart } from './stages.ts';
import { LARGEST, nearestDouble, toValue, type Pair } from './value.ts';
import { leftOver, minus, over, plus, root, shiftRight, times, wholeUnits } from './working.ts';

interface Vector {
  readonly x: number;
  readonly y: number;
}

/** A vector's parts are held with one decimal fewer than an angle. */
const VECTOR_PLACE = placeAt(0) + 1;

/** A vector at an angle of up to π/4, by the method of stages.ts. Its length is of no account. */
function turnedBy(radians: number): Vector {
  const first = Math.max(firstStageOf(radians), 1);
  if (radians === 0 || first > LAST_STAGE) return { x: 1, y: radians };
  const { counts, rest } = takeApart(wholeUnits(radians, placeAt(first)), first, ARC_TANGENTS);
  // `putTogether` stops at the first stage that took a step, so that y loses no more digits.
  const unused = counts.findIndex((count) => count > 0);
  const coarsest = unused < 0 ? LAST_STAGE : first + unused;
  const turns = { counts: counts.slice(coarsest - first), rest: shiftRight(rest, 1) };
  let x = wholeUnits(1, VECTOR_PLACE);
  const y = putTogether(turns, (y, stage) => {
    const next = y + x;
    x -= shiftRight(y, 2 * stage);
    return next;
  });
  return { x: nearestDouble(x - 1, VECTOR_PLACE), y: nearestDouble(y, VECTOR_PLACE - coarsest) };
}

/**
 * An angle as a vector within 45° of the x axis, and `unfold`, which turns it back to the true
 * angle.
 */
function folded(angle: number, mode: AngleMode): { low: Vector; unfold: (v: Vector) => Vector } {
  const inTurn = leftOver(Math.abs(angle), 4 * RIGHT_ANGLE[mode]);
  const past = leftOver(inTurn, RIGHT_ANGLE[mode]);
  const quarters = Math.round((inTurn - past) / RIGHT_ANGLE[mode]);
  const isSteep = 2 * past >= RIGHT_ANGLE[mode];
  return {
    low: turnedBy(converted(isSteep ? minus(RIGHT_ANGLE[mode], past) : past, mode, 'RAD')),
    unfold({ x, y }) {
      if (isSteep) [x, y] = [y, x];
      for (let turned = 0; turned < quarters; turned++) [x, y] = [-y, x];
      return { x, y: angle < 0 ? -y : y };
    },
  };
}

function vectorAt(angle: number, mode: AngleMode): Vector {
  const { low, unfold } = folded(angle, mode);
  return unfold(low);
}

/** The length of a vector whose sides are 1 and `slope`. */
const secantOf = (slope: number): number => root(plus(1, times(slope, slope)));

/** One side of a vector over its length. */
const share = (side: number, other: number): number =>
  side === 0 ? 0 : toValue(Math.sign(side) * over(1, secantOf(over(other, side))));

export function sine(angle: number, mode: AngleMode): number {
  const { x, y } = vectorAt(angle, mode);
  return share(y, x);
}

export function cosine(angle: number, mode: AngleMode): number {
  const { x, y } = vectorAt(angle, mode);
  return share(x, y);
}

/** At a pole the ROM gives the largest positive number, whichever the pole. */
export function tangent(angle: number, mode: AngleMode): number {
  const { x, y } = vectorAt(angle, mode);
  return x === 0 ? LARGEST : toValue(over(y, x));
}

export function toRectangular(angle: number, radius: number, mode: AngleMode): Pair {
  const { low, unfold } = folded(angle, mode);
  const slope = over(low.y, low.x);
  const longer = over(radius, secantOf(slope));
  const { x, y } = unfold({ x: longer, y: times(longer, slope) });
  return { x: toValue(x), y: toValue(y) };
}
