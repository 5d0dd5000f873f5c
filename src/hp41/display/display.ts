/** What the LCD shows, computed from the state. */
import { flag, FLAGS } from '../flags.ts';
import { hasRoom, takesExponent } from '../numberEntry.ts';
import { TEXT_LINE_LENGTH } from '../program/instruction.ts';
import { instructionAt, lineNumber } from '../program/memory.ts';
import type { Calculator, Cpu, Definition, Prompt } from '../state.ts';
import { fitDisplay, GOOSE, scrollFrames, toShapes } from './cells.ts';
import { formatEntry, formatValue } from './format.ts';
import { presentLineText, twoDigits } from './lines.ts';

export function digitsWanted({ definition, indirect, stack }: Prompt): number {
  if (stack) return 0;
  return indirect ? 2 : (definition.prompt?.digits ?? 0);
}

/** A function's name before its operand. In PRGM mode, one that will be a line has its number. */
function heading(calc: Calculator, { name, code }: Definition): string {
  const number = calc.programMode && code !== null ? `${twoDigits(lineNumber(calc) + 1)} ` : '';
  return number + name + (name.endsWith('.') ? '' : ' ');
}

function promptText(calc: Calculator, prompt: Prompt): string {
  const { definition, indirect, stack, thousand, digits } = prompt;
  const prefix = (indirect ? 'IND ' : '') + (stack ? 'ST ' : '') + (thousand ? '1' : '');
  return heading(calc, definition) + prefix + digits.padEnd(digitsWanted(prompt) || 1, '_');
}

/** A long prompt pushes its line number out of the display. The blank after that number goes too. */
const flushLeft = (text: string): string => fitDisplay(text).trimStart();

function isLineOpen(calc: Calculator): boolean {
  const { input } = calc;
  const line = instructionAt(calc, calc.pointer);
  if (input.kind === 'number') return hasRoom(input) || takesExponent(input);
  if (input.kind !== 'text' || line.kind !== 'text') return false;
  return line.text.length < TEXT_LINE_LENGTH || input.isAfterAppend === true;
}

/** What shows when nothing covers it. */
export function plainText(calc: Calculator): string {
  const { input } = calc;
  if (calc.activity === 'running') return ' '.repeat(calc.goose) + GOOSE;
  if (calc.programMode) return presentLineText(calc) + (isLineOpen(calc) ? '_' : '');
  if (input.kind === 'number') return formatEntry(calc, input);
  if (input.kind === 'text') return `${toShapes(calc.alpha)}_`;
  return calc.alphaMode ? toShapes(calc.alpha) : formatValue(calc, calc.stack.X);
}

function wholeText(calc: Calculator): string {
  const { input } = calc;
  if (!calc.on) return '';
  if (calc.message !== null) return calc.message;
  switch (input.kind) {
    case 'mode':
      return input.mode.text(calc);
    case 'prompt':
      return flushLeft(promptText(calc, input));
    case 'name':
      return flushLeft(
        heading(calc, input.definition) + `${input.text}_`.padEnd(input.longest + 1),
      );
    case 'key':
      return `ASN ${input.text} ${calc.shift ? '-' : ''}_`;
    default:
      return plainText(calc);
  }
}

/** Punctuation inline, leading blanks kept, trailing blanks cut. */
export const displayText = (calc: Calculator): string => fitDisplay(wholeText(calc));

/** Reports how a text that is too long for the display moves through it. */
export function scroll(cpu: Cpu): void {
  const frames = scrollFrames(wholeText(cpu));
  if (frames.length > 0) cpu.facts.push({ kind: 'scrolled', frames });
}

/** Puts a message in the display for someone to read, as VIEW does. */
export function show(cpu: Cpu, text: string): void {
  cpu.message = text;
  scroll(cpu);
  cpu.facts.push({ kind: 'shown', text: fitDisplay(text) });
}

export function annunciators(calc: Calculator): string[] {
  const lamps: [name: string, lit: boolean][] = [
    ['USER', flag(calc, FLAGS.user)],
    ['GRAD', flag(calc, FLAGS.grad)],
    ['RAD', flag(calc, FLAGS.rad)],
    ['SHIFT', calc.shift],
    ...[0, 1, 2, 3, 4].map((number): [string, boolean] => [String(number), flag(calc, number)]),
    ['PRGM', calc.programMode || calc.activity !== 'stopped'],
    ['ALPHA', calc.alphaMode],
  ];
  const own = calc.input.kind === 'mode' ? calc.input.mode.lamps : undefined;
  return lamps
    .filter(([name, lit]) => calc.on && (own && name !== 'SHIFT' ? own.includes(name) : lit))
    .map(([name]) => name);
}
