import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseModuleFile, withModulePlugged } from '../../src/formats/modules/image.ts';
import { moduleId } from '../../src/formats/stored/module.ts';
import { withoutHeadings } from '../../src/hp41/module.ts';
import { withPrinter } from '../../src/hp41/modules/plugging.ts';
import { PRINTER } from '../../src/hp41/modules/printer/module.ts';
import { ourPacFile } from './moduleImage.ts';
import { CalculatorSchema, storeCalculator } from '../../src/formats/stored/calculatorSchema.ts';
import { parseScript } from '../../src/formats/keyScript.ts';
import { bytesToHex } from '../../src/hp41/characters.ts';
import { displayText } from '../../src/hp41/display/display.ts';
import { FUNCTIONS } from '../../src/hp41/functions/table.ts';
import { advance } from '../../src/hp41/keyboard/advance.ts';
import { press } from '../../src/hp41/keyboard/press.ts';
import { preview } from '../../src/hp41/keyboard/preview.ts';
import { KEY_NAMES, type KeyName } from '../../src/hp41/keys.ts';
import { CLEARED, REST, type Calculator } from '../../src/hp41/state.ts';
import { fromBytes, parseValue, spellValue, toBytes } from '../../src/hp41/value.ts';
import { values } from './arbitraries.ts';
import { HOST } from './run.ts';

const SETTINGS = { seed: 41, numRuns: 100 };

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

/** Nothing throws, every text fits, and the last state survives storage. */
function pressAll(from: Calculator, keys: KeyName[]) {
  let calc = from;
  for (const key of keys) {
    const held = preview(calc, key) ?? '';
    const pressed = press(calc, key, HOST);
    const waited = advance(pressed.calculator, HOST, 50);
    calc = waited.calculator;
    const texts = [...pressed.facts, ...waited.facts].flatMap((it) => it.frames ?? it.text ?? []);
    const tooLong = [held, ...texts, displayText(calc)].find((text) => cellsIn(text) > 12);
    if (tooLong) throw new Error(`${tooLong} does not fit`);
  }
  const input = calc.input.kind === 'mode' ? REST : calc.input;
  const stored = JSON.parse(JSON.stringify(storeCalculator(calc)));
  const restored = v.parse(CalculatorSchema, stored);
  // A module that is read again has the same contents, but functions of its own.
  const idsIn = ({ slots }: Calculator) => slots.map((module) => module && moduleId(module));
  expect({ ...restored, slots: idsIn(restored) }).toEqual({
    ...calc,
    slots: idsIn(calc),
    input,
    activity: 'stopped',
    goose: 0,
    lastModeKey: null,
  });
}

test('any keys can be pressed in a module, while the printer traces them', () => {
  const module = parseModuleFile('ours.mod', ourPacFile());
  const plugged = withPrinter(withModulePlugged(CLEARED, module), 'trace');
  const known = [module, PRINTER].flatMap(withoutHeadings).map(({ name }) => name);
  const calls = fc
    .tuple(fc.constantFrom('XEQ', 'GTO', 'COPY', 'PRP', 'ASN'), fc.constantFrom(...known))
    .map(([verb, name]) => parseScript(`${verb} "${name}"`));
  const steps = fc.array(fc.tuple(calls, keyRuns), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(steps, (all) =>
      pressAll(
        plugged,
        all.flatMap(([call, keys]) => [...call, ...keys.slice(0, 12)]),
      ),
    ),
    SETTINGS,
  );
});

test.each(['', 'PRGM'])('any keys can be pressed after "%s"', (first) => {
  fc.assert(
    fc.property(stacks, keyRuns, (stack, keys) =>
      pressAll({ ...CLEARED, stack }, [...parseScript(first), ...keys]),
    ),
    SETTINGS,
  );
});

test.each(FUNCTIONS.map(({ name }) => name))('%s takes any stack', (name) => {
  const assigned = { ...CLEARED, assignments: { 15: name }, alpha: '-1.E+5' };
  const keys = parseScript('USER LN IND ST X');
  fc.assert(
    fc.property(stacks, (stack) => pressAll({ ...assigned, stack }, keys)),
    { ...SETTINGS, numRuns: 10 },
  );
});

test('a value comes back from its spelling and from its bytes', () => {
  fc.assert(
    fc.property(values, (value) => {
      expect([parseValue(spellValue(value)), fromBytes(toBytes(value))]).toEqual([value, value]);
    }),
    SETTINGS,
  );
});

test('any state that the schema passes is safe, even one that no keys lead to', () => {
  const definition = fc.constantFrom(...FUNCTIONS.filter((f) => f.prompt).map(({ name }) => name));
  const text = fc.string({ unit: 'binary-ascii', maxLength: 3 });
  const spelled = values.map(spellValue);
  const states = fc.record({
    stack: fc.record({ X: spelled, Y: spelled, Z: spelled, T: spelled, L: spelled }),
    registers: fc.array(spelled, { maxLength: 20 }),
    sigma: fc.nat(20),
    flags: fc.array(fc.nat(55), { maxLength: 40, size: 'max' }),
    alpha: fc.string({ unit: 'binary', maxLength: 12 }),
    alphaMode: fc.boolean(),
    programMode: fc.boolean(),
    shift: fc.boolean(),
    message: fc.option(text, { freq: 2 }),
    assignments: fc.record({ 15: text, '-44': names }),
    labelKeys: fc.record({ 11: text }),
    lines: fc
      .array(fc.nat(0xef), { maxLength: 30, size: 'max' })
      .map((bytes) => `${bytesToHex(bytes)}0000C0000D`),
    pointer: fc.nat(3),
    atTop: fc.boolean(),
    returns: fc.array(fc.nat(3), { maxLength: 2 }),
    input: fc.record({
      kind: fc.constantFrom('rest', 'text', 'number', 'prompt', 'name', 'key'),
      mantissa: fc.stringMatching(/^-?\d{0,10}\.?\d{0,3}$/),
      exponent: fc.option(fc.stringMatching(/^-?\d{0,2}$/), { freq: 2 }),
      definition,
      indirect: fc.boolean(),
      stack: fc.boolean(),
      thousand: fc.boolean(),
      digits: fc.stringMatching(/^\d{0,2}$/),
      text,
    }),
  });
  fc.assert(
    fc.property(states, keyRuns, (state, keys) => {
      const parsed = v.safeParse(CalculatorSchema, { ...storeCalculator(CLEARED), ...state });
      fc.pre(parsed.success);
      pressAll(parsed.output, keys);
    }),
    SETTINGS,
  );
});
