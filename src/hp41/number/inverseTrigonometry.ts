/** ASIN, ACOS, ATAN and R-P. Each finds the angle of a slope, by turning it down to the level. */
import { ARC_TANGENTS, converted, RIGHT_ANGLE, type AngleMode } from './angles.ts';
import { negate } from './arithmetic.ts';
import {
  decimal,
  exactly,
  leadingPlace,
  magnitude,
  rounded,
  shift,
  unitsAt,
  type Decimal,
} from './decimal.ts';
import { LAST_STAGE, placeAt, putTogether, takeApart } from './stages.ts';
import type { Pair } from './value.ts';
import { diagonal, minus, ONE, over, plus, root, times } from './working.ts';

const QUARTER_TURN = RIGHT_ANGLE.RAD;
const NO_TURN = decimal(0n);

/** The angle of a slope from 0 to 1, by the method of stages.ts. */
function lowAngleOf(slope: Decimal): Decimal {
  const first = -leadingPlace(slope);
  if (slope.units === 0n || first > LAST_STAGE) return slope;
  let x = unitsAt(ONE, placeAt(0) + 1);
  const { counts, rest } = takeApart(unitsAt(slope, placeAt(first) + 1), first, (y, stage) => {
    const next = y - x;
    if (next >= 0n) x += shift(y, -2 * stage);
    return next;
  });
  const restAngle = unitsAt(over(decimal(rest), decimal(x)), placeAt(0));
  const angle = putTogether({ counts, rest: restAngle }, ARC_TANGENTS.up);
  return decimal(angle / 10n, placeAt(first) + 1);
}

/** The two acute angles of a right triangle: the one that faces `rise`, and the one beside it. */
function anglesOf(rise: Decimal, run: Decimal): { facing: Decimal; beside: Decimal } {
  if (run.units === 0n) return { facing: QUARTER_TURN, beside: NO_TURN };
  const slope = magnitude(over(rise, run));
  const isSteep = minus(slope, ONE).units > 0n;
  const low = lowAngleOf(isSteep ? over(ONE, slope) : slope);
  const high = minus(QUARTER_TURN, low);
  return isSteep ? { facing: high, beside: low } : { facing: low, beside: high };
}

/** In the mode's unit, with the sign of `sign`. */
function measured(radians: Decimal, mode: AngleMode, sign = 1): number {
  const size = rounded(converted(radians, 'RAD', mode));
  return sign < 0 ? negate(size) : size;
}

/** The angles of the triangle whose hypotenuse is 1. */
function anglesOfSide(x: number): ReturnType<typeof anglesOf> {
  const side = exactly(x);
  return anglesOf(side, root(times(plus(ONE, side), minus(ONE, side))));
}

export const arcSine = (x: number, mode: AngleMode): number =>
  Math.abs(x) > 1 ? NaN : measured(anglesOfSide(x).facing, mode, x);

export function arcCosine(x: number, mode: AngleMode): number {
  if (Math.abs(x) > 1) return NaN;
  const { facing, beside } = anglesOfSide(x);
  return measured(x < 0 ? plus(QUARTER_TURN, facing) : beside, mode);
}

export const arcTangent = (x: number, mode: AngleMode): number =>
  measured(anglesOf(exactly(x), ONE).facing, mode, x);

/** The radius, in x, and an angle of more than minus half a turn and at most half a turn, in y. */
export function toPolar(y: number, x: number, mode: AngleMode): Pair {
  if (y === 0 && x === 0) return { x: 0, y: 0 };
  const { facing, beside } = anglesOf(exactly(y), exactly(x));
  return {
    x: rounded(diagonal(exactly(x), exactly(y))),
    y: measured(x < 0 ? plus(QUARTER_TURN, beside) : facing, mode, y),
  };
}
