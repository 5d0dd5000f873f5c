/** ASIN, ACOS, ATAN and R-P. Each finds a vector's angle by turning it in steps onto the x axis. */
import { ARC_TANGENTS, converted, RIGHT_ANGLE, type AngleMode } from './angles.ts';
import { LAST_STAGE, placeAt, putTogether, takeApart } from './stages.ts';
import { nearestDouble, toValue, type Pair } from './value.ts';
import { leadingPlace, minus, over, plus, root, shiftRight, times, wholeUnits } from './working.ts';

const QUARTER_TURN = RIGHT_ANGLE.RAD;

/** The angle of a slope from 0 to 1, by the method of stages.ts. */
function lowAngleOf(slope: number): number {
  const first = -leadingPlace(slope);
  if (slope === 0 || first > LAST_STAGE) return slope;
  let x = wholeUnits(1, placeAt(0) + 1);
  const { counts, rest } = takeApart(wholeUnits(slope, placeAt(first) + 1), first, (y, stage) => {
    const next = y - x;
    if (next >= 0) x += shiftRight(y, 2 * stage);
    return next;
  });
  const restAngle = wholeUnits(over(rest, x), placeAt(0));
  const angle = putTogether({ counts, rest: restAngle }, ARC_TANGENTS);
  return nearestDouble(shiftRight(angle, 1), placeAt(first) + 1);
}

/** The two acute angles of a right triangle: the one that faces its rise, and the one beside it. */
interface Angles {
  readonly facing: number;
  readonly beside: number;
}

function anglesOfSlope(slope: number): Angles {
  const isSteep = slope > 1;
  const low = lowAngleOf(isSteep ? over(1, slope) : slope);
  const high = minus(QUARTER_TURN, low);
  return isSteep ? { facing: high, beside: low } : { facing: low, beside: high };
}

const anglesOf = (rise: number, run: number): Angles =>
  run === 0 ? { facing: QUARTER_TURN, beside: 0 } : anglesOfSlope(Math.abs(over(rise, run)));

/** In the mode's unit, with the sign of `sign`. */
function measured(radians: number, mode: AngleMode, sign = 1): number {
  const size = converted(radians, 'RAD', mode);
  return toValue(sign < 0 ? -size : size);
}

/** The angles of the triangle whose hypotenuse is 1. */
const anglesOfSide = (side: number): Angles =>
  anglesOf(side, root(times(plus(1, side), minus(1, side))));

export const arcSine = (x: number, mode: AngleMode): number =>
  Math.abs(x) > 1 ? NaN : measured(anglesOfSide(x).facing, mode, x);

export function arcCosine(x: number, mode: AngleMode): number {
  if (Math.abs(x) > 1) return NaN;
  const { facing, beside } = anglesOfSide(x);
  return measured(x < 0 ? plus(QUARTER_TURN, facing) : beside, mode);
}

export const arcTangent = (x: number, mode: AngleMode): number =>
  measured(anglesOfSlope(Math.abs(x)).facing, mode, x);

/** The radius, in x, and an angle of more than minus half a turn and at most half a turn, in y. */
export function toPolar(y: number, x: number, mode: AngleMode): Pair {
  if (y === 0 && x === 0) return { x: 0, y: 0 };
  const { facing, beside } = anglesOf(y, x);
  return {
    x: toValue(root(plus(times(x, x), times(y, y)))),
    y: measured(x < 0 ? plus(QUARTER_TURN, beside) : facing, mode, y),
  };
}
