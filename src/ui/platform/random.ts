import { fromNumber, type Value } from '../../hp41/value.ts';
import type { Platform } from './platform.ts';

/** Nine digits after the point, so that players seldom meet a seed twice. */
export const randomSeed = (random: Platform['random']): Value =>
  fromNumber((1 + Math.floor(random() * 999_999_998)) / 1e9);

/** Eighty random bits, always in sixteen characters. */
export const randomId = (random: () => number): string =>
  Array.from({ length: 16 }, () => Math.floor(random() * 32).toString(32)).join('');
