/** Numbers as FIX, SCI and ENG spell them, under flags 28 and 29. */
import { DIGIT_FLAGS, flag, FLAGS, readBits } from '../flags.ts';
import { isDigit, type KeyName } from '../keys.ts';
import { compose, DIGITS, digitsOf, roundToDigits } from '../number/value.ts';
import { DIGITS_BESIDE_EXPONENT, hasRoom } from '../numberEntry.ts';
import { countDigits, withDecimals } from '../numberText.ts';
import type { Calculator, NumberEntry } from '../state.ts';
import { isText, shownNumber, shownParts, toText, type Value } from '../value.ts';
import { toShapes } from './cells.ts';

/** A number with a plain point, before the flags choose its punctuation. */
type Spelling = Pick<NumberEntry, 'mantissa' | 'exponent'>;

export const displayDigits = (calc: Calculator): number =>
  Math.min(readBits(calc, DIGIT_FLAGS), DIGITS - 1);

/** Rounding never carries a number out of range: 9.999999999E99 is cut instead. */
function roundSignificant(x: number, digits: number): number {
  const rounded = roundToDigits(x, digits);
  if (Number.isFinite(rounded)) return rounded;
  return compose(Math.sign(x) * (10 ** digits - 1), digitsOf(x).exponent + 1 - digits);
}

export function roundAsShown(calc: Calculator, x: number): number {
  const wholeDigits = flag(calc, FLAGS.fix) ? digitsOf(x).exponent + 1 : 1;
  return roundSignificant(x, wholeDigits + displayDigits(calc));
}

/** Null for a number that is too large for FIX, or would show as zero. */
function spellFixed(calc: Calculator, x: number): Spelling | null {
  const rounded = roundAsShown(calc, x);
  const { exponent } = digitsOf(rounded);
  if (exponent >= DIGITS || (rounded === 0 && x !== 0)) return null;
  const mantissa = withDecimals(rounded, Math.min(displayDigits(calc), DIGITS - 1 - exponent));
  // Only FIX 0 with flag 29 clear does without the point.
  const hasPoint = displayDigits(calc) > 0 || flag(calc, FLAGS.grouping);
  return { mantissa: hasPoint ? mantissa : mantissa.slice(0, -1), exponent: null };
}

function spellScientific(calc: Calculator, x: number): Spelling {
  const digits = displayDigits(calc);
  const rounded = digitsOf(roundSignificant(x, digits + 1));
  const step = flag(calc, FLAGS.eng) ? 3 : 1;
  const exponent = Math.floor(rounded.exponent / step) * step;
  const shift = rounded.exponent - exponent;
  const mantissa = compose(Math.sign(x) * rounded.mantissa, shift + 1 - DIGITS);
  return { mantissa: withDecimals(mantissa, Math.max(digits - shift, 0)), exponent: `${exponent}` };
}

const spell = (calc: Calculator, x: number): Spelling =>
  (flag(calc, FLAGS.fix) ? spellFixed(calc, x) : null) ?? spellScientific(calc, x);

/**
 * Spells any value that is not text. A `raw:` value may have leading zeros, which the display
 * keeps. So its first digit is raised by 1 for the spelling, and lowered again in the result.
 */
function spellRegister(calc: Calculator, value: Value): Spelling {
  if (typeof value === 'number') return spell(calc, value);
  const { sign, mantissa, exponent } = shownParts(value);
  const one = 10 ** (DIGITS - 1);
  if (mantissa >= one) return spell(calc, shownNumber(value));
  const raised = spell(calc, compose(sign * (one + mantissa), exponent - (DIGITS - 1)));
  return {
    ...raised,
    mantissa: raised.mantissa.replace(/[12]/, (digit) => `${Number(digit) - 1}`),
  };
}

export const marks = (calc: Calculator): { radix: string; separator: string } =>
  flag(calc, FLAGS.decimalPoint) ? { radix: '.', separator: ',' } : { radix: ',', separator: '.' };

function punctuate(calc: Calculator, mantissa: string): string {
  const { radix, separator } = marks(calc);
  const [whole = '', ...fraction] = mantissa.split('.');
  const grouped = flag(calc, FLAGS.grouping) ? whole.replace(/\B(?=(\d{3})+$)/g, separator) : whole;
  return [grouped, ...fraction].join(radix);
}

const withSignCell = (text: string): string => (text.startsWith('-') ? text : ` ${text}`);

/** The digits that an exponent covers are cut off, not rounded. */
function layOut(calc: Calculator, { mantissa, exponent }: Spelling): string {
  if (exponent === null) return withSignCell(punctuate(calc, mantissa));
  const spare = DIGITS_BESIDE_EXPONENT - countDigits(mantissa);
  const shown = spare < 0 ? mantissa.slice(0, spare) : mantissa;
  const gap = ' '.repeat(Math.max(spare, 0));
  return withSignCell(punctuate(calc, shown)) + gap + withSignCell(exponent);
}

/** A register as the display shows it. */
export function formatValue(calc: Calculator, value: Value): string {
  if (isText(value)) return toShapes(toText(value).replaceAll('\0', ''));
  const { mantissa, exponent } = spellRegister(calc, value);
  return layOut(calc, { mantissa, exponent: exponent?.replace(/\b\d$/, '0$&') ?? null });
}

/** A register as ARCL writes it. */
export function formatForAlpha(calc: Calculator, value: Value): string {
  if (isText(value)) return toText(value);
  const { mantissa, exponent } = spellRegister(calc, value);
  return punctuate(calc, mantissa) + (exponent === null ? '' : `E${exponent}`);
}

const printedExponent = (exponent: string): string =>
  (exponent.startsWith('-') ? '-' : '+') + exponent.replace('-', '').padStart(2, '0');

/** The printer has room for all ten digits, and gives an exponent its sign but no E. */
const layOutOnPaper = (calc: Calculator, { mantissa, exponent }: Spelling): string =>
  withSignCell(punctuate(calc, mantissa)) + (exponent === null ? '' : printedExponent(exponent));

/** A register as the printer writes it. A text is quoted, and ends at a null. */
export const formatForPrinter = (calc: Calculator, value: Value): string =>
  isText(value)
    ? `"${toText(value).split('\0', 1).join()}"`
    : layOutOnPaper(calc, spellRegister(calc, value));

/** The printer writes a number as it was typed, but FIX fills its decimals up with zeros. */
export function formatEntryForPrinter(calc: Calculator, entry: NumberEntry): string {
  if (entry.exponent !== null || !flag(calc, FLAGS.fix)) return layOutOnPaper(calc, entry);
  const [whole = '', typed] = entry.mantissa.split('.');
  const places = Math.min(displayDigits(calc), DIGITS - countDigits(whole));
  const hasPoint = typed !== undefined || displayDigits(calc) > 0 || flag(calc, FLAGS.grouping);
  const mantissa = hasPoint ? `${whole}.${(typed ?? '').padEnd(places, '0')}` : whole;
  return layOutOnPaper(calc, { mantissa, exponent: null });
}

export const formatEntry = (calc: Calculator, entry: NumberEntry): string =>
  layOut(calc, entry) + (hasRoom(entry) ? '_' : '');

/** Outside ALPHA mode, only the keys that type a number have a character. */
export function numberCharacter(calc: Calculator, key: KeyName): string | undefined {
  if (calc.shift) return undefined;
  if (key === '.') return marks(calc).radix;
  if (key === 'CHS') return '-';
  return isDigit(key) ? key : undefined;
}
