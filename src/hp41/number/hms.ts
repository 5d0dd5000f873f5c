/**
 * Hours, and H.MMSS. The ROM scales the digits where they stand, to a fixed last place. That is why
 * a third of an hour comes out as 20 minutes, and not as 19 minutes and 60 seconds.
 */
import { add, negate, subtract } from './arithmetic.ts';
import { decimal, exactly, rounded, shift, unitsAt } from './decimal.ts';

const HOUR = 0;
const MINUTE = -2;

/** The part of a whole number of 10^`place` that lies below 10^`limit`. */
const below = (units: bigint, place: number, limit: number): bigint =>
  limit > place ? units % shift(1n, limit - place) : 0n;

export function toHms(hours: number): number {
  if (hours < 0) return negate(toHms(-hours));
  const { units, place } = exactly(hours);
  const shrink = (whole: bigint, limit: number): bigint => {
    const part = below(whole, place, limit);
    return whole - part + (part * 6n + 5n) / 10n;
  };
  return rounded(decimal(shrink(shrink(units, HOUR), MINUTE), place));
}

/** 0.6 × 1.111…, with each term cut. */
function twoThirds(part: bigint): bigint {
  let total = 0n;
  for (let term = part - 4n * (part / 10n); term > 0n; term /= 10n) total += term;
  return total;
}

export function toHours(hms: number): number {
  if (hms < 0) return negate(toHours(-hms));
  const place = exactly(hms).place - 2;
  const units = unitsAt(exactly(hms), place);
  const fraction = below(units, place, HOUR);
  const minutes = fraction + twoThirds(below(units, place, MINUTE));
  return rounded(decimal(units - fraction + minutes + twoThirds(minutes), place));
}

const inHms =
  (combine: typeof add) =>
  (y: number, x: number): number => {
    const hours = combine(toHours(y), toHours(x));
    return Number.isFinite(hours) ? toHms(hours) : hours;
  };

export const addHms = inHms(add);

export const subtractHms = inHms(subtract);
