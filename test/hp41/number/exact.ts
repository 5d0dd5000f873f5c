/** The reference for arithmetic: every number as a whole number of 1E-250. */
import fc from 'fast-check';

export const ONE = 10n ** 250n;

/** For a number of up to 13 digits. */
export function fixed(number) {
  const [mantissa, exponent] = number.toExponential(12).split('e');
  return BigInt(mantissa.replace('.', '')) * 10n ** BigInt(238 + Number(exponent));
}

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));
export const pairOf = (number) => fc.tuple(number, number);
