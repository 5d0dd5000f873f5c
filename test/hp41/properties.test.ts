import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { displayText } from '../../src/hp41/display.ts';
import { FUNCTIONS } from '../../src/hp41/functions/table.ts';
import { KEY_NAMES, type KeyName } from '../../src/hp41/keys.ts';
import { press, preview, tick } from '../../src/hp41/press.ts';
import { parseScript } from '../../src/formats/keyScript.ts';
import { CLEARED, type Calculator } from '../../src/hp41/state.ts';
import { CalculatorSchema } from '../../src/formats/calculatorSchema.ts';
import { values } from './arbitraries.ts';
import { HOST } from './run.ts';

const SETTINGS = { seed: 41, numRuns: 300 };

const names = fc.constantFrom(...FUNCTIONS.map(({ name }) => name));
const keyRuns = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...KEY_NAMES).map((key) => [key]), weight: 4 },
      { arbitrary: names.map((name) => parseScript(`XEQ "${name}"`)), weight: 1 },
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((runs) => runs.flat());

const stacks = fc.record({ X: values, Y: values, Z: values, T: values, L: values });

/** Counted apart from `toCells`, which would hide an excess. */
const cellsIn = (text: string) => [...text.replace(/(?<=[^.,:])[.,:]/g, '')].length;

/** Nothing throws, the display fits, and each state on the way survives storage. */
function pressAll(from: Calculator, keys: KeyName[]) {
  let calc = from;
  for (const key of keys) {
    preview(calc, key);
    const { calculator, cues } = press(calc, key, HOST);
    calc = tick(calculator, HOST);
    const frames = cues.flatMap((cue) => (cue.kind === 'show' ? [cue.text] : []));
    for (const text of [...frames, displayText(calc)])
      expect(cellsIn(text), text).toBeLessThanOrEqual(12);
    const stored = JSON.stringify(calc);
    expect(JSON.stringify(v.parse(CalculatorSchema, JSON.parse(stored))).length).toBe(
      stored.length,
    );
  }
}

test('any keys can be pressed', () => {
  fc.assert(
    fc.property(stacks, keyRuns, (stack, keys) => pressAll({ ...CLEARED, stack }, keys)),
    SETTINGS,
  );
});

test.each(FUNCTIONS.map(({ name }) => name))('%s takes any stack', (name) => {
  const assigned = { ...CLEARED, assignments: { 15: name }, alpha: '-1.E+5' };
  const keys = parseScript('USER LN IND ST X');
  fc.assert(
    fc.property(stacks, (stack) => pressAll({ ...assigned, stack }, keys)),
    { ...SETTINGS, numRuns: 30 },
  );
});

test('any state that the schema passes is safe, even one that no keys lead to', () => {
  const command = fc.constantFrom(...FUNCTIONS.filter((f) => f.prompt).map(({ name }) => name));
  const text = fc.string({ unit: 'binary', maxLength: 3 });
  const states = fc.record({
    running: fc.boolean(),
    stack: stacks,
    registers: fc.array(values, { maxLength: 20 }),
    sigma: fc.nat(20),
    flags: fc.array(fc.nat(55), { maxLength: 40, size: 'max' }),
    alpha: fc.string({ unit: 'binary', maxLength: 12 }),
    alphaMode: fc.boolean(),
    shift: fc.boolean(),
    message: fc.option(text, { freq: 2 }),
    assignments: fc.record({ 15: text, '-44': names }),
    label: fc.option(text),
    input: fc.record({
      kind: fc.constantFrom('rest', 'text', 'clock', 'number', 'prompt', 'name', 'key', 'catalog'),
      mantissa: fc.stringMatching(/^-?\d{0,10}\.?\d{0,3}$/),
      exponent: fc.option(fc.stringMatching(/^-?\d{0,2}$/), { freq: 2 }),
      command,
      indirect: fc.boolean(),
      point: fc.boolean(),
      digits: fc.stringMatching(/^\d{0,2}$/),
      text,
      catalog: fc.nat(9),
      index: fc.nat(200),
      paused: fc.boolean(),
    }),
  });
  fc.assert(
    fc.property(states, keyRuns, (state, keys) => {
      const parsed = v.safeParse(CalculatorSchema, { ...CLEARED, ...state });
      fc.pre(parsed.success);
      expect(cellsIn(displayText(parsed.output))).toBeLessThanOrEqual(12);
      pressAll(parsed.output, keys);
    }),
    SETTINGS,
  );
});

test.each([
  { registers: ['41'] },
  { registers: ['1.000000000E100'] },
  { registers: ['alpha:SEVENTH'] },
  { registers: Array(320).fill('0') },
  { flags: [56] },
  { sigma: 1.5 },
  { assignments: { 31: 'MOD' } },
  { input: { kind: 'number', mantissa: '1x', exponent: null } },
  { input: { kind: 'name', command: 'SIZE', text: 'A' } },
  { input: { kind: 'prompt', command: 'SIN', indirect: false, point: false, digits: '' } },
])('the schema refuses %#', (damage) => {
  expect(v.is(CalculatorSchema, { ...CLEARED, ...damage })).toBe(false);
});
