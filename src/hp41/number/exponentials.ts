/** E↑X, E↑X-1, 10↑X and Y↑X: the steps of the logarithm, taken the other way. */
import { negate } from './arithmetic.ts';
import {
  cut,
  cutAt,
  exactly,
  leadingPlace,
  magnitude,
  negated,
  product,
  remainder,
  rounded,
  scaled,
  unitsAt,
  wholeQuotient,
  type Decimal,
} from './decimal.ts';
import { FACTORS, LN_10, logarithmOf, LOGARITHMS, refined } from './logarithms.ts';
import { firstStageOf, placeAt, putTogether, released, takeApart } from './stages.ts';
import { minus, ONE, over, plus, WORKING_DIGITS } from './working.ts';

/** So many powers of ten are out of range either way. */
const DECADE_LIMIT = 200;

/** e^|x| as (1 + `excess`) × 10^`decades`. */
interface Growth {
  readonly excess: Decimal;
  readonly decades: number;
  /** Whether x is negative. */
  readonly isInverted: boolean;
}

function growthOf(x: Decimal, refine: typeof refined = (parts) => parts): Growth {
  const size = magnitude(x);
  const first = firstStageOf(size);
  const parts = takeApart(unitsAt(remainder(size, LN_10), placeAt(first)), first, LOGARITHMS.down);
  return {
    excess: released(putTogether(refine(parts, first), FACTORS.up), first),
    decades: Math.min(Number(wholeQuotient(size, LN_10)), DECADE_LIMIT),
    isInverted: x.units < 0n,
  };
}

const isBelowTwo = ({ excess, decades }: Growth): boolean =>
  decades === 0 && unitsAt(excess, 0) === 0n;

/** e^x - 1 for a growth below two, with no subtraction to cancel its digits. */
const changeOf = ({ excess, isInverted }: Growth): Decimal =>
  isInverted ? negated(over(excess, plus(ONE, excess))) : excess;

function factorOf(growth: Growth): Decimal {
  if (isBelowTwo(growth)) return plus(ONE, changeOf(growth));
  const factor = scaled(plus(ONE, growth.excess), growth.decades);
  return growth.isInverted ? over(ONE, factor) : factor;
}

export const exp = (x: number): number => rounded(factorOf(growthOf(exactly(x))));

export function expMinusOne(x: number): number {
  const growth = growthOf(exactly(x), refined);
  return rounded(isBelowTwo(growth) ? changeOf(growth) : minus(factorOf(growth), ONE));
}

/** e^(x × `logarithm`). A product that carries keeps a 14th digit, down to the twelfth decimal. */
function raised(logarithm: Decimal, x: Decimal): number {
  const decimals = WORKING_DIGITS - 1;
  const exact = product(logarithm, x);
  const lastPlace = Math.max(leadingPlace(logarithm) + leadingPlace(x), 0) - decimals;
  const exponent = leadingPlace(exact) < 0 ? cut(exact, WORKING_DIGITS) : cutAt(exact, lastPlace);
  return rounded(factorOf(growthOf(exponent)));
}

export const tenToThe = (x: number): number => raised(LN_10, exactly(x));

export function power(y: number, x: number): number {
  if (y === 0) return x > 0 ? 0 : NaN;
  if (y < 0 && !Number.isInteger(x)) return NaN;
  const size = raised(logarithmOf(exactly(Math.abs(y))), exactly(x));
  return y < 0 && x % 2 !== 0 ? negate(size) : size;
}
