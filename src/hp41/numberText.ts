/** A number in full, as text and as keys. */
import { countDigits } from './format.ts';
import type { KeyName } from './keys.ts';
import { type Decimal, DIGITS, isText, toDecimal, toText, type Value } from './value.ts';

const scientific = (x: Decimal): string => x.toExponential().replace(/e\+?/, 'E');

/** "41", "0.5", "1E20". Text is given as it is. */
export function plainNumber(value: Value): string {
  if (isText(value)) return toText(value);
  const x = toDecimal(value);
  return x.exponent() > -7 && x.exponent() < DIGITS ? x.toFixed() : scientific(x);
}

/** The keys that type a number as it is written, such as -1.5E-3. A sign follows its digits. */
export function keysForSpelling(spelling: string): KeyName[] {
  return spelling.split('E').flatMap((part, index): KeyName[] => {
    const digits = [...part.replace(/^[-+]/, '')] as KeyName[];
    const signed: KeyName[] = part.startsWith('-') ? [...digits, 'CHS'] : digits;
    return index === 0 ? signed : ['EEX', ...signed];
  });
}

/** The keys that enter exactly this number. */
export function keysForNumber(value: Value): KeyName[] {
  const x = toDecimal(value);
  // A zero before the point would use up one of the ten digits.
  const plain = x.toFixed().replace(/\b0\./, '.');
  return keysForSpelling(countDigits(plain) <= DIGITS ? plain : scientific(x));
}
