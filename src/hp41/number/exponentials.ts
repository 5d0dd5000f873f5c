/** E↑X, E↑X-1, 10↑X and Y↑X: the steps of the logarithm, taken the other way. */
import { negate } from './arithmetic.ts';
import { FACTORS, LN_10, logarithmOf, LOGARITHMS, refined } from './logarithms.ts';
import { firstStageOf, placeAt, putTogether, takeApart } from './stages.ts';
import { toValue } from './value.ts';
import {
  cutUnits,
  leadingPlace,
  leftOver,
  minus,
  over,
  plus,
  times,
  timesTenTo,
  wholeUnits,
  WORKING_DIGITS,
} from './working.ts';

/** A result with this many powers of ten overflows or underflows, so the count may stop here. */
const DECADE_LIMIT = 200;

/** e^|x| as (1 + `excess`) × 10^`decades`. */
interface Growth {
  readonly excess: number;
  readonly decades: number;
  /** Whether x is negative. */
  readonly isInverted: boolean;
}

function growthOf(x: number, refine: typeof refined = (parts) => parts): Growth {
  const first = firstStageOf(x);
  const rest = leftOver(Math.abs(x), LN_10);
  const parts = takeApart(wholeUnits(rest, placeAt(first)), first, LOGARITHMS);
  return {
    excess: cutUnits(putTogether(refine(parts, first), FACTORS.up), placeAt(first)),
    decades: Math.min(Math.round((Math.abs(x) - rest) / LN_10), DECADE_LIMIT),
    isInverted: x < 0,
  };
}

const isBelowTwo = ({ excess, decades }: Growth): boolean => decades === 0 && excess < 1;

/** e^x - 1 for a growth below two, with no subtraction to cancel its digits. */
const changeOf = ({ excess, isInverted }: Growth): number =>
  isInverted ? -over(excess, plus(1, excess)) : excess;

function factorOf(growth: Growth): number {
  if (isBelowTwo(growth)) return plus(1, changeOf(growth));
  const factor = timesTenTo(plus(1, growth.excess), growth.decades);
  return growth.isInverted ? over(1, factor) : factor;
}

export const exp = (x: number): number => toValue(factorOf(growthOf(x)));

export function expMinusOne(x: number): number {
  const growth = growthOf(x, refined);
  return toValue(isBelowTwo(growth) ? changeOf(growth) : minus(factorOf(growth), 1));
}

/** e^(x × `logarithm`). A product that carries keeps a 14th digit, down to the twelfth decimal. */
function raised(logarithm: number, x: number): number {
  const exponent = times(logarithm, x);
  const carries = leadingPlace(exponent) > Math.max(leadingPlace(logarithm) + leadingPlace(x), 0);
  return exp(carries ? times(logarithm, x, WORKING_DIGITS + 1) : exponent);
}

export const tenToThe = (x: number): number => raised(LN_10, x);

export function power(y: number, x: number): number {
  if (y === 0) return x > 0 ? 0 : NaN;
  if (y < 0 && !Number.isInteger(x)) return NaN;
  const size = raised(logarithmOf(Math.abs(y)), x);
  return y < 0 && x % 2 !== 0 ? negate(size) : size;
}
