/** The editor and the catalog as time passes. The values are the ROM's. */
import { describe, expect, test } from 'vitest';
import { annunciators, displayText } from '../../../src/hp41/display/display.ts';
import { drive } from '../drive.ts';
import { after, run, shown } from '../run.ts';

const editing = (size, ...records) =>
  after(
    `"A" ${size} XEQ "CRFLAS" ${records.map((text) => `"${text}" XEQ "APPREC"`).join(' ')}
    0 XEQ "SEEKPT" "A" XEQ "ED"`,
  );

const displays = (from, keys) => drive(from, keys.split(' ')).states.map(displayText);

describe('ED', () => {
  test.each([
    ['ABC', 'PRGM', '00 A_C'],
    ['ABC', 'SHIFT PRGM', '00 ABC_'],
    ['A.B', 'PRGM', '00 AB'],
    ['A.B', 'USER', '00 _.B'],
    ['ABCDEFGHIJKLMNOPQRSTU', 'PRGM PRGM PRGM PRGM', ' ABCD_FGHIJK'],
    ['ABCDEFGHIJKLMNOPQRSTU', 'SHIFT PRGM SHIFT PRGM', 'KLMNOPQRSTU_'],
  ])('in %s after %s, the cursor blinks as %s', (record, keys, text) => {
    const [still, blink, again] = displays(editing(9, record), `${keys} WAIT WAIT`).slice(-3);
    expect([blink, again]).toEqual([text, still]);
  });

  test.each([
    ['0 SIN 0 1', ['GTO 0__', 'GTO 0__', 'GTO 00_', '01 CD']],
    ['0 0 9', ['GTO 0__', 'GTO 00_', '02 EF']],
    ['0 ON BACK BACK', ['GTO 0__', 'GTO 0__', 'GTO ___', '00 AB']],
  ])('GTO %s', (keys, texts) => {
    expect(displays(editing(9, 'AB', 'CD', 'EF'), `SHIFT RCL ${keys}`).slice(2)).toEqual(texts);
  });

  test('a full file refuses a key, and the editor stays open', () => {
    const { calculator, facts } = run('R/S', editing(1, 'ABCDE'));
    expect(facts).toMatchObject([{ kind: 'flashed', text: 'NO ROOM' }, { kind: 'tone' }]);
    expect([displayText(calculator), annunciators(calculator)]).toEqual(['00 ABCDE', ['ALPHA']]);
  });

  test('left alone, it closes', () => {
    const texts = displays(editing(9, 'AB'), Array(243).fill('WAIT').join(' '));
    expect(texts.slice(-2)).toEqual(['00 AB', ' 0.0000']);
  });
});

describe('CATALOG 4', () => {
  const files = after('"D" 3 XEQ "CRFLD" "LONGEST" 12 XEQ "CRFLAS" "E" 5 XEQ "CRFLD"');
  const listing = after('SHIFT ENTER 4', files);

  test('lists the files, and then recalls the room', () => {
    expect([displayText(listing), ...displays(listing, 'R/S SST SST SST R/S')]).toEqual([
      ...['D       D003', 'D       D003', 'LONGEST A012', 'E       D005', 'E       D005'],
      ' 98.0000',
    ]);
  });

  test.each([
    ['R/S SST BACK', ' 5.0000', ' 12.0000'],
    ['R/S SST SHIFT BACK', ' 5.0000', ' 12.0000'],
    ['R/S SST SHIFT R/S', ' 98.0000', ' 5.0000'],
  ])('after %s, X is %s and the working file has %s registers', (keys, x, size) => {
    const { calculator } = drive(listing, keys.split(' '));
    expect(displayText(calculator)).toBe(x);
    expect(shown('XEQ "CLA" XEQ "FLSIZE"', calculator)).toBe(size);
  });
});
