import { parseArgs } from 'node:util';
import { moduleWarning, parseProgramFile, withPrograms } from '../formats/programs/load.ts';
import { spellText } from '../formats/programs/quoting.ts';
import { twoDigits } from '../hp41/display/lines.ts';
import { goToPlace } from '../hp41/program/programs.ts';
import { STACK_NAMES, type Calculator } from '../hp41/state.ts';
import { spellValue, type Value } from '../hp41/value.ts';
import { EMPTY_DESK, faceOf, lcdOf, type Desk } from '../match/desk.ts';
import { SOLO } from '../match/game.ts';
import { problems } from '../text/en/problems.ts';
import { wholeNumber } from './flags.ts';
import { forEachLine, readFile } from './input.ts';
import { warn } from './output.ts';
import { readRules, RULES_FLAG } from './rules.ts';
import { playScript } from './script.ts';

const FLAGS = {
  rules: RULES_FLAG,
  json: { type: 'boolean' },
  load: { type: 'string', multiple: true },
  pauses: { type: 'boolean', default: false },
  'max-lines': { type: 'string', default: '120000000' },
} as const;

const asText = (desk: Desk): string => lcdOf(desk).text;

function asJson(desk: Desk): string {
  const calculator = faceOf(desk);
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

/** A cleared machine with these files in it, at line 00 of the first. */
async function loaded(files: readonly string[]): Promise<Desk> {
  if (files.length === 0) return EMPTY_DESK;
  let calculator: Calculator = EMPTY_DESK.calculator;
  for (const file of files) {
    await readFile(file, (bytes) => {
      const instructions = parseProgramFile(file, bytes);
      calculator = withPrograms(calculator, instructions);
      const warning = moduleWarning(instructions);
      if (warning) warn(`${file}: ${warning(problems)}`);
    });
  }
  return { ...EMPTY_DESK, calculator: goToPlace(calculator, { program: 0, line: 0 }) };
}

export async function pressCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: flagsFirst(args),
    allowPositionals: true,
    options: FLAGS,
  });
  const setup = { ...SOLO, rules: await readRules(values.rules) };
  const maxLines = wholeNumber('max-lines', values['max-lines'], 1, Number.MAX_SAFE_INTEGER);
  const pacing = { maxLines, pauses: values.pauses };
  const start = await loaded(values.load ?? []);
  const print = (script: string): void =>
    console.log((values.json ? asJson : asText)(playScript(script, start, setup, pacing)));

  if (positionals.length > 0) return print(positionals.join(' '));
  await forEachLine(undefined, print);
}
