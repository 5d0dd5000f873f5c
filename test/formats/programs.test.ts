/** A random program is the same program after a trip through text, through bytes or through keys. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScript } from '../../src/formats/keyScript.ts';
import { parseListing } from '../../src/formats/programs/listing/parse.ts';
import { makeListing, spellInstruction } from '../../src/formats/programs/spelling.ts';
import { makeRaw, parseRaw } from '../../src/formats/programs/raw.ts';
import { bytesToText } from '../../src/hp41/characters.ts';
import { FUNCTIONS, FUNCTIONS_BY_NAME } from '../../src/hp41/functions/table.ts';
import { press } from '../../src/hp41/keyboard/press.ts';
import { keysForCharacter } from '../../src/hp41/keys.ts';
import { keysForSpelling } from '../../src/hp41/numberText.ts';
import { END, functionLine, numberLine, textLine } from '../../src/hp41/program/instruction.ts';
import { programs } from '../../src/hp41/program/programs.ts';
import { CLEARED, REGISTER_NAMES, STACK_NAMES } from '../../src/hp41/state.ts';

const RUNS = { seed: 41, numRuns: import.meta.env.MODE === 'long' ? 20_000 : 80 };

const LINES = FUNCTIONS.filter(({ code, name }) => code !== null && name !== 'END');
const oneOf = (list) => fc.constantFrom(...list);
const operand = (kind) => (address) => ({ kind, address });
const named = (name) => ({ kind: 'name', name });
const register = fc.oneof(fc.nat(99), oneOf(STACK_NAMES));

/** No function has a name that ends so, or XEQ would key that function in. */
const keyedName = fc.stringMatching(/^[A-Za-e0-9Σ≠↑%$]{0,6}\$$/);

function keyedOperand({ digits, indirect, stack, names }) {
  const labels = oneOf([102, 103, 104, 105, 106, 107, 108, 109, 110, 111, ...'abcde']);
  return fc.oneof(
    (stack ? register : fc.nat(10 ** digits - 1)).map(operand('direct')),
    ...(indirect ? [register.map(operand('indirect'))] : []),
    ...(names ? [labels.map(operand('direct')), keyedName.map(named)] : []),
  );
}

const keyedLine = fc.oneof(
  oneOf(LINES.filter(({ prompt }) => !prompt)).map((definition) => functionLine(definition)),
  oneOf(LINES.filter(({ prompt }) => prompt)).chain((definition) =>
    keyedOperand(definition.prompt).map((it) => functionLine(definition, it)),
  ),
  fc.stringMatching(/^-?[1-9]\d{0,3}(\.\d{0,4})?(E-?\d\d?)?$/).map(numberLine),
  fc.stringMatching(/^⊢?[A-Za-e0-9 Σ≠∠↑%$<>=?:,.*/+-]{1,14}$/).map(textLine),
);

const anyText = (minLength, maxLength) =>
  fc
    .array(fc.oneof(fc.nat(255), oneOf(Buffer.from('"\'\\`|- ;~x0'))), { minLength, maxLength })
    .map(bytesToText);

const withOperand = (name) => (it) => functionLine(FUNCTIONS_BY_NAME.get(name), it);

const syntheticLine = fc.oneof(
  anyText(0, 15).map(textLine),
  anyText(1, 7).map(named).map(withOperand('LBL')),
  oneOf(['E', 'E3', '-E-2', '.', '0']).map(numberLine),
  oneOf(REGISTER_NAMES).map(operand('direct')).map(withOperand('X<>')),
  fc.nat(111).map(operand('direct')).map(withOperand('TONE')),
  fc.nat(0x3ff).map((code) => ({ kind: 'xrom', code: 0xa000 + code })),
);

const programOf = (line) =>
  fc.array(line, { minLength: 1, size: 'medium', maxLength: 30 }).map((lines) => [...lines, END]);
const files = fc
  .array(programOf(fc.oneof(keyedLine, syntheticLine)), { minLength: 1, maxLength: 3 })
  .map((all) => all.flat());

test('through text, with line numbers or without', { timeout: 0 }, () => {
  const comesBack = (lines) => {
    for (const text of [
      makeListing(lines),
      lines.map((line) => spellInstruction(line)).join('\n'),
    ]) {
      expect(parseListing(text)).toMatchObject({ instructions: lines, skipped: [] });
    }
  };
  fc.assert(fc.property(files, comesBack), RUNS);
});

test('through bytes', { timeout: 0 }, () => {
  const comesBack = (lines) => void expect(parseRaw(makeRaw(lines)).instructions).toEqual(lines);
  fc.assert(fc.property(files, comesBack), RUNS);
});

test('every instruction of one to three bytes that converts comes back from its listing', () => {
  const bytes = [...Array(256).keys()];
  const tails = (first) => {
    if (first >= 0xd0 && first < 0xf0) return first % 16 ? [] : bytes.map((it) => [0, it]);
    const hasOperand = (first >= 0x90 && first < 0xb0) || [0xce, 0xcf, 0xf1].includes(first);
    return hasOperand ? bytes.map((it) => [it]) : [[], [0]];
  };
  const lines = bytes.flatMap((first) =>
    tails(first).flatMap((tail) => {
      try {
        return parseRaw(Uint8Array.of(first, ...tail, 0xc0, 0, 0x0d)).instructions.slice(0, -1);
      } catch {
        return [];
      }
    }),
  );
  expect(lines.length).toBeGreaterThan(7000);
  for (let at = 0; at < lines.length; at += 500) {
    const some = [...lines.slice(at, at + 500), END];
    for (const text of [makeListing(some), some.map((line) => spellInstruction(line)).join('\n')]) {
      expect(makeRaw(parseListing(text).instructions)).toEqual(makeRaw(some));
    }
  }
});

const typed = (text) => [
  'ALPHA',
  ...[...text].flatMap((one) => (one === '⊢' ? ['SHIFT', 'XEQ'] : keysForCharacter(one))),
  'ALPHA',
];

function keysFor(line) {
  // Leaving PRGM mode ends a number, so that the next key cannot join it.
  if (line.kind === 'number') return [...keysForSpelling(line.spelling), 'PRGM', 'PRGM'];
  if (line.kind === 'text') return typed(line.text);
  const [name, ...operands] = spellInstruction(line).split(' ');
  const operandKeys = (word) => {
    if (STACK_NAMES.includes(word)) return parseScript(`ST ${word}`);
    return /^(IND|\d+)$/.test(word) ? parseScript(word) : typed(word.replaceAll('"', ''));
  };
  return [...parseScript(name), ...operands.flatMap(operandKeys)];
}

test('through keys', { timeout: 0 }, () => {
  const comesBack = (lines) => {
    const keys = ['PRGM', ...lines.flatMap(keysFor)];
    const host = { now: 0 };
    const keyed = keys.reduce((calc, key) => press(calc, key, host).calculator, CLEARED);
    expect(makeListing(programs(keyed)[0].instructions)).toBe(makeListing(lines));
  };
  fc.assert(fc.property(programOf(keyedLine), comesBack), RUNS);
});
