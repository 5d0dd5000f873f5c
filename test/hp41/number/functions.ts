/** Every function under its HP-41 name, as a row of ROM answers calls it. */
import * as algebra from '../../../src/hp41/number/algebra.ts';
import * as arithmetic from '../../../src/hp41/number/arithmetic.ts';
import * as exponentials from '../../../src/hp41/number/exponentials.ts';
import * as hms from '../../../src/hp41/number/hms.ts';
import * as inverse from '../../../src/hp41/number/inverseTrigonometry.ts';
import * as logarithms from '../../../src/hp41/number/logarithms.ts';
import * as statistics from '../../../src/hp41/number/statistics.ts';
import * as trigonometry from '../../../src/hp41/number/trigonometry.ts';

const FUNCTIONS = {
  '+': arithmetic.add,
  '-': arithmetic.subtract,
  '*': arithmetic.multiply,
  '/': arithmetic.divide,
  MOD: arithmetic.modulo,
  INT: arithmetic.integerPart,
  FRC: arithmetic.fractionalPart,
  'R-D': arithmetic.toDegrees,
  'D-R': arithmetic.toRadians,
  '1/X': algebra.reciprocal,
  'X↑2': algebra.square,
  SQRT: algebra.squareRoot,
  '%': algebra.percent,
  '%CH': algebra.percentChange,
  FACT: algebra.factorial,
  OCT: algebra.toOctal,
  DEC: algebra.fromOctal,
  LN: logarithms.ln,
  LOG: logarithms.log,
  'LN1+X': logarithms.lnOfOnePlus,
  'E↑X': exponentials.exp,
  'E↑X-1': exponentials.expMinusOne,
  '10↑X': exponentials.tenToThe,
  'Y↑X': exponentials.power,
  SIN: trigonometry.sine,
  COS: trigonometry.cosine,
  TAN: trigonometry.tangent,
  'P-R': trigonometry.toRectangular,
  ASIN: inverse.arcSine,
  ACOS: inverse.arcCosine,
  ATAN: inverse.arcTangent,
  'R-P': inverse.toPolar,
  HMS: hms.toHms,
  HR: hms.toHours,
  'HMS+': hms.addHms,
  'HMS-': hms.subtractHms,
  'Σ+': (sums, y, x) => statistics.accumulate(sums, y, x, 1),
  'Σ-': (sums, y, x) => statistics.accumulate(sums, y, x, -1),
  MEAN: statistics.mean,
  SDEV: (sums) => statistics.deviation(sums) ?? Infinity,
};

export const NAMES = Object.keys(FUNCTIONS);

/** The results, X first, or the error that the machine shows. */
export function answer(name, operands) {
  const result = FUNCTIONS[name](...operands);
  const values = typeof result === 'number' ? [result] : Object.values(result);
  if (values.some(Number.isNaN)) return 'DATA ERROR';
  return values.every(Number.isFinite) ? values : 'OUT OF RANGE';
}
