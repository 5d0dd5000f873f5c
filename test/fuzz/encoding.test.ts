/** Bytes become the very text that was saved, or else show where they could not be read. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decoderFor, decodeText, hasUndecodedByte } from '../../src/formats/text.ts';

const RUNS = { seed: 41, numRuns: import.meta.env.MODE === 'long' ? 100_000 : 500 };

const SAVERS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
];

const savedTexts = fc.tuple(fc.string({ unit: 'grapheme' }), fc.constantFrom(...SAVERS));

test('text comes back from every encoding, wherever the bytes are cut', { timeout: 0 }, () => {
  const comesBack = ([text, save], cut) => {
    const bytes = save(text);
    const decode = decoderFor(bytes);
    const start = decode(bytes.subarray(0, cut), { stream: true });
    expect(start + decode(bytes.subarray(cut))).toBe(text);
  };
  fc.assert(fc.property(savedTexts, fc.nat(20), comesBack), RUNS);
});

test('damaged bytes are marked, unless they still spell a text exactly', { timeout: 0 }, () => {
  const isExact = ([text, save], at, byte) => {
    const bytes = Buffer.from([...save(text)].toSpliced(at, 1, byte));
    let read;
    try {
      read = decodeText(bytes);
    } catch (error) {
      return /not a text file/.test(error.message);
    }
    return hasUndecodedByte(read) || SAVERS.some((again) => again(read).equals(bytes));
  };
  fc.assert(fc.property(savedTexts, fc.nat(20), fc.nat(255), isExact), RUNS);
});
