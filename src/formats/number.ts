/** Numbers as people write them, for pasting and for text fields. */
import { decimal, rounded } from '../hp41/number/decimal.ts';
import { DIGITS } from '../hp41/number/value.ts';
import { excerpt, refuse } from '../text/problem.ts';

type Mark = '.' | ',';

const MAX_LENGTH = 200;

/** The display writes its exponent after a gap or a minus sign, with no E. */
const NUMBER = /^([-+]?) ?([\d.,' ]+?)(?: ?e([-+]?\d+)|(?: +| *(-))(\d\d))?$/i;

/** With the radix mark given, the digits with a plain point, or null if the groups are wrong. */
function readDigits(digits: string, radix: Mark): string | null {
  const [whole = '', fraction = '', ...more] = digits.split(radix);
  const isWhole = /^(\d*|[1-9]\d{0,2}(\D)\d{3}(\2\d{3})*)$/.test(whole);
  const isFraction = /^(\d{3} )*\d*$/.test(fraction);
  if (!isWhole || !isFraction || more.length > 0 || whole + fraction === '') return null;
  return `${whole.replace(/\D/g, '')}.${fraction.replaceAll(' ', '')}`;
}

/** Rounds to ten digits. `radix` decides only what could be read either way, such as 1,234. */
export function parseNumber(text: string, radix: Mark = '.'): number {
  const written = text.trim();
  const reject = (why: 'tooLong' | 'unreadable' | 'badGroups' | 'tooLarge' | 'tooSmall'): never =>
    refuse((say) => say.number[why](excerpt(written, 24)));
  if (written === '') refuse((say) => say.number.empty);
  if (written.length > MAX_LENGTH) reject('tooLong');
  const tidy = written
    .replace(/[−–]/g, '-')
    .replace(/[^\S\r\n\t]/g, ' ')
    .replaceAll('’', "'")
    .replace(/_$/, '');
  const [, sign, digits = '', exponent, shownSign = '', shownExponent] =
    NUMBER.exec(tidy) ?? reject('unreadable');
  // 12 34 is two numbers, and 2026-12 a month: the display's exponent ends in its twelfth cell.
  if (shownExponent && tidy.replace(/^-|[.,]/g, '').length !== DIGITS + 1) {
    reject('unreadable');
  }
  const mantissa =
    readDigits(digits, radix) ??
    readDigits(digits, radix === '.' ? ',' : '.') ??
    reject('badGroups');
  const power = Number(exponent ?? shownSign + (shownExponent ?? 0));
  // Beyond this no mantissa that fits the text can bring the number back into range.
  const bounded = Math.max(-2 * MAX_LENGTH, Math.min(power, 2 * MAX_LENGTH));
  const [whole = '', fraction = ''] = mantissa.split('.');
  const units = BigInt(whole + fraction);
  const value = rounded(decimal(sign === '-' ? -units : units, bounded - fraction.length));
  if (!Number.isFinite(value)) reject('tooLarge');
  if (value === 0 && units !== 0n) reject('tooSmall');
  return value;
}
