/** What the calculator answers to a recorded row, in the row's own spelling. */
import { atRest } from '../../src/hp41/calculator.ts';
import { byteOf } from '../../src/hp41/characters.ts';
import { annunciators, displayText } from '../../src/hp41/display/display.ts';
import { raisedFlags } from '../../src/hp41/flags.ts';
import { instructionText } from '../../src/hp41/program/instruction.ts';
import { CLEARED, type Calculator } from '../../src/hp41/state.ts';
import { spellValue } from '../../src/hp41/value.ts';
import { drive } from './drive.ts';
import { withListing } from './recordedLines.ts';

const escaped = (text: string) =>
  text.replace(/[^ -~∠≠↑Σ⊢]/g, (character) => {
    return `\\x${byteOf(character).toString(16).toUpperCase().padStart(2, '0')}`;
  });

const withNulls = (text: string) => text.replaceAll('\\x00', '‾');

export const spelled = (entries) =>
  Object.fromEntries(entries.map(([name, value]) => [name, withNulls(escaped(spellValue(value)))]));

export const listingOf = ({ lines }: Calculator) =>
  lines.slice(0, -1).map(({ instruction }) => escaped(instructionText(instruction)));

export function answerTo({ listing, keys, pauses }) {
  const start = listing ? withListing(listing) : CLEARED;
  const { calculator, states, facts } = drive(start, keys.split(' ').filter(Boolean), { pauses });
  const registers = calculator.registers.flatMap((value, at) =>
    value === 0 ? [] : [[String(at).padStart(2, '0'), value]],
  );
  return {
    display: displayText(calculator),
    displayAfterEachKey: states.map(displayText),
    annunciators: annunciators(calculator),
    stack: spelled(Object.entries(calculator.stack)),
    alpha: withNulls(escaped(calculator.alpha)),
    registers: spelled(registers),
    flagsSet: raisedFlags(calculator).filter((number) => number <= 25),
    shown: facts.flatMap((fact) => (fact.kind === 'shown' ? [fact.text] : [])),
    line: displayText({ ...atRest(calculator), programMode: true }),
    listingAfter: listingOf(calculator),
  };
}

/** The fields that the row has recorded, from the row and from the calculator. */
export function compared(row) {
  const answer = answerTo(row);
  const fields = Object.keys(answer).filter((field) => field in row);
  // Some files write a null in ALPHA as \x00.
  const recorded = { ...row, alpha: row.alpha && withNulls(row.alpha) };
  return [answer, recorded].map((from) => Object.fromEntries(fields.map((it) => [it, from[it]])));
}
