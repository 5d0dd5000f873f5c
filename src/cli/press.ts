import { parseArgs } from 'node:util';
import { parseScript } from '../formats/keyScript.ts';
import { LIMITS } from '../formats/limits.ts';
import {
  parseProgramFile,
  refuseMissingRegisters,
  sizeForRoom,
  withPrograms,
  withSize,
} from '../formats/programs/load.ts';
import { spellText } from '../formats/programs/spelling.ts';
import { spellLine } from '../formats/tape.ts';
import { twoDigits } from '../hp41/display/lines.ts';
import { nameOf } from '../hp41/functions/define.ts';
import type { PaperLine } from '../hp41/paper.ts';
import { labelOf } from '../hp41/program/instruction.ts';
import { lineNumber } from '../hp41/program/memory.ts';
import { goToLocation } from '../hp41/program/programs.ts';
import { MAX_SIZE, STACK_NAMES, type Calculator } from '../hp41/state.ts';
import { spellValue, type Value } from '../hp41/value.ts';
import { EMPTY_DESK, calculatorAsShown, lcdOf, type Desk } from '../match/desk.ts';
import { factOf, printedIn } from '../match/facts.ts';
import { SOLO } from '../match/game.ts';
import { playWord, WAIT, type ScriptOptions, type ScriptState } from '../match/script.ts';
import { wallClock } from '../match/step.ts';
import { english } from '../text/english.ts';
import { reading } from '../text/problem.ts';
import { wholeNumber } from './flags.ts';
import { forEachLine, readFile } from './input.ts';
import { warnAbout } from './output.ts';
import { calculatorWith, MODULE_FLAGS } from './ports.ts';
import { readRules, RULES_FLAG } from './rules.ts';

const FLAGS = {
  rules: RULES_FLAG,
  json: { type: 'boolean' },
  load: { type: 'string', multiple: true },
  size: { type: 'string' },
  ...MODULE_FLAGS,
  xmemory: { type: 'string' },
  pauses: { type: 'boolean', default: false },
  'max-lines': { type: 'string', default: '120000000' },
} as const;

/** A line that shows, sounds, prints or pauses is a "break", and as slow as this many plain lines. */
const LINES_A_BREAK = 400;
const BREAKS_ALWAYS_ALLOWED = 100_000;

const neverStops = ({ calculator }: Desk, lines: number): string =>
  `the program has not stopped after ${lines.toLocaleString('en')} lines, and was cut off at ` +
  `its line ${lineNumber(calculator)}: --max-lines changes the limit`;

/** The global labels, and the local ones from a to e. */
const labelsIn = ({ lines, slots }: Calculator): string[] =>
  [...lines, ...slots.flatMap((module) => module?.lines ?? [])]
    .map(({ instruction }) => labelOf(instruction))
    .flatMap((label) => (label.kind === 'direct' ? `${label.address}` : nameOf(label)));

interface Played {
  readonly desk: Desk;
  /** The printer's tape. */
  readonly printed: readonly string[];
}

function playScript(script: string, desk: Desk, options: ScriptOptions): Played {
  let state: ScriptState = { desk, now: wallClock(new Date()).now };
  const tape: PaperLine[][] = [];
  for (const word of parseScript(script, [WAIT], labelsIn(desk.calculator))) {
    const next = playWord(state, word, options);
    if (next.reachedLimit) throw new Error(neverStops(next.desk, next.linesRun));
    const notCopied = factOf(next.facts, 'yamsNotCopied');
    if (notCopied) throw new Error(english.yamsProgram.notCopied(notCopied.reason));
    tape.push(printedIn(next.facts));
    state = next;
  }
  return { desk: state.desk, printed: tape.flat().map(spellLine) };
}

const asText = ({ desk, printed }: Played): string => [...printed, lcdOf(desk).text].join('\n');

function asJson({ desk, printed }: Played): string {
  const calculator = calculatorAsShown(desk);
  const { text, annunciators } = lcdOf(desk);
  const spell = (value: Value): string => spellText(spellValue(value));
  const stack = STACK_NAMES.map((name) => [name, spell(calculator.stack[name])]);
  const registers = calculator.registers.flatMap((value, register) =>
    value === 0 ? [] : [[twoDigits(register), spell(value)]],
  );
  return JSON.stringify({
    display: text,
    annunciators,
    stack: Object.fromEntries(stack),
    alpha: spellText(calculator.alpha),
    registers: Object.fromEntries(registers),
    ...(calculator.printer && { printed }),
  });
}

/** A script may begin with a minus (`-7 STO 00`), so only a double dash makes a flag. */
function flagsFirst(args: readonly string[]): string[] {
  const takesValue = (arg?: string): boolean =>
    Object.entries(FLAGS).some(([name, { type }]) => arg === `--${name}` && type === 'string');
  const isFlag = (arg: string, at: number): boolean =>
    arg.startsWith('--') || takesValue(args[at - 1]);
  const flags = args.filter((arg, at) => isFlag(arg, at) && arg !== '--');
  const words = args.filter((arg, at) => !isFlag(arg, at));
  return words.length > 0 ? [...flags, '--', ...words] : flags;
}

/** The machine with these files in it, at line 00 of the first. */
async function loaded(cleared: Calculator, files: readonly string[]): Promise<Desk> {
  let calculator = cleared;
  if (files.length === 0) return { ...EMPTY_DESK, calculator };
  for (const file of files) {
    await readFile(file, LIMITS.programBytes, (bytes) => {
      const { instructions, warnings } = parseProgramFile(file, bytes, calculator.slots);
      const smaller = sizeForRoom(calculator, instructions);
      const advice = smaller === undefined ? '' : ` (--size ${smaller})`;
      refuseMissingRegisters(instructions);
      calculator = reading(
        (_, why) => why + advice,
        () => withPrograms(calculator, instructions),
      );
      warnAbout(file, warnings);
    });
  }
  return { ...EMPTY_DESK, calculator: goToLocation(calculator, { program: 0, line: 0 }) };
}

export async function pressCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: flagsFirst(args),
    allowPositionals: true,
    options: FLAGS,
  });
  const setup = { ...SOLO, rules: await readRules(values.rules) };
  const lines = wholeNumber('max-lines', values['max-lines'], 1, Number.MAX_SAFE_INTEGER);
  const limit = { lines, breaks: Math.max(lines / LINES_A_BREAK, BREAKS_ALWAYS_ALLOWED) };
  const options = { setup, limit, pauses: values.pauses };
  const size =
    values.size === undefined ? undefined : wholeNumber('size', values.size, 0, MAX_SIZE);
  const cleared = await calculatorWith(values);
  const start = await loaded(
    size === undefined ? cleared : withSize(cleared, size),
    values.load ?? [],
  );
  const print = (script: string): void =>
    console.log((values.json ? asJson : asText)(playScript(script, start, options)));

  if (positionals.length > 0) return print(positionals.join(' '));
  await forEachLine(undefined, print);
}
