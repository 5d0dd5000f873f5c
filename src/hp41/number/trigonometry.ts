/**
 * SIN, COS, TAN and P-R. An angle is first brought within half a right angle of an axis, exactly.
 * That makes SIN 180 exactly 0, and in radians it brings in the ROM's 12-digit π.
 */
import { ARC_TANGENTS, converted, RIGHT_ANGLE, type AngleMode } from './angles.ts';
import {
  decimal,
  exactly,
  negated,
  remainder,
  rounded,
  shift,
  exactSum,
  unitsAt,
  wholeQuotient,
  type Decimal,
} from './decimal.ts';
import { firstStageOf, LAST_STAGE, placeAt, putTogether, takeApart } from './stages.ts';
import { LARGEST, type Pair } from './value.ts';
import { diagonal, minus, ONE, over, times } from './working.ts';

interface Vector {
  readonly x: Decimal;
  readonly y: Decimal;
}

/** A vector's parts are held with one decimal fewer than an angle. */
const VECTOR_PLACE = placeAt(0) + 1;

/** A vector at an angle of up to π/4, by the method of stages.ts. Its length is of no account. */
function turnedBy(radians: Decimal): Vector {
  const first = Math.max(firstStageOf(radians), 1);
  if (radians.units === 0n || first > LAST_STAGE) return { x: ONE, y: radians };
  const { counts, rest } = takeApart(unitsAt(radians, placeAt(first)), first, ARC_TANGENTS.down);
  // The way back ends at the coarsest turn that was made, which spares y a cut.
  const coarsest = counts.find(({ count }) => count > 0)?.stage ?? LAST_STAGE;
  const turns = { counts: counts.slice(coarsest - first), rest: rest / 10n };
  let x = unitsAt(ONE, VECTOR_PLACE);
  const y = putTogether(turns, (y, stage) => {
    const next = y + x;
    x -= shift(y, -2 * stage);
    return next;
  });
  return { x: decimal(x - 1n, VECTOR_PLACE), y: decimal(y, VECTOR_PLACE - coarsest) };
}

/** An angle, as a vector that is nearer to the x axis, and the way back to where it belongs. */
function folded(angle: number, mode: AngleMode): { low: Vector; unfold: (v: Vector) => Vector } {
  const size = exactly(Math.abs(angle));
  const quarters = Number(wholeQuotient(size, RIGHT_ANGLE[mode]) % 4n);
  const past = remainder(size, RIGHT_ANGLE[mode]);
  const short = exactSum(RIGHT_ANGLE[mode], negated(past));
  const isSteep = minus(short, past).units <= 0n;
  return {
    low: turnedBy(converted(isSteep ? short : past, mode, 'RAD')),
    unfold({ x, y }) {
      if (isSteep) [x, y] = [y, x];
      for (let turned = 0; turned < quarters; turned++) [x, y] = [negated(y), x];
      return { x, y: angle < 0 ? negated(y) : y };
    },
  };
}

function vectorAt(angle: number, mode: AngleMode): Vector {
  const { low, unfold } = folded(angle, mode);
  return unfold(low);
}

/** One side of a vector over its length. */
function share(side: Decimal, other: Decimal): number {
  if (side.units === 0n) return 0;
  const size = over(ONE, diagonal(ONE, over(other, side)));
  return rounded(side.units < 0n ? negated(size) : size);
}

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
  return x.units === 0n ? LARGEST : rounded(over(y, x));
}

export function toRectangular(angle: number, radius: number, mode: AngleMode): Pair {
  const { low, unfold } = folded(angle, mode);
  const slope = over(low.y, low.x);
  const longer = over(exactly(radius), diagonal(ONE, slope));
  const { x, y } = unfold({ x: longer, y: times(longer, slope) });
  return { x: rounded(x), y: rounded(y) };
}
