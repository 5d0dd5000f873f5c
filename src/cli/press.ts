import { parseArgs } from 'node:util';
import { parseScript } from '../formats/keyScript.ts';
import { annunciators } from '../hp41/display/display.ts';
import { EXTENSIONS } from '../hp41/extensions/all.ts';
import { STACK_NAMES } from '../hp41/state.ts';
import { spellValue } from '../hp41/value.ts';
import { EMPTY_DESK, faceOf, lcdOf, type Desk } from '../match/desk.ts';
import { SOLO, type Setup } from '../match/game.ts';
import { stepToRest, wallClock } from '../match/step.ts';
import { rulesById } from '../variants/ruleSets.ts';
import { twoDigits } from '../yams/layout.ts';
import { forEachLine } from './input.ts';

const MOST_LINES = 200_000_000;

function run(script: string, setup: Setup): Desk {
  const occasion = { setup, now: wallClock(new Date()), extensions: EXTENSIONS };
  return parseScript(script).reduce(
    (desk, key) => stepToRest(desk, key, occasion, MOST_LINES).desk,
    EMPTY_DESK,
  );
}

const asText = (desk: Desk): string => lcdOf(desk).text;

function asJson(desk: Desk): string {
  const calculator = faceOf(desk);
  const { text, annunciators } = lcdOf(desk);
  const stack = STACK_NAMES.map((name) => [name, spellValue(calculator.stack[name])]);
  const registers = calculator.registers.flatMap((value, register) =>
    value === 0 ? [] : [[twoDigits(register), spellValue(value)]],
  );
  return JSON.stringify({
    display: text,
    annunciators,
    stack: Object.fromEntries(stack),
    registers: Object.fromEntries(registers),
  });
}

/** A script may begin with a minus (`-7 STO 00`), so only a double dash makes a flag. */
function flagsFirst(args: readonly string[]): string[] {
  const isFlag = (arg: string, at: number): boolean =>
    arg.startsWith('--') || args[at - 1] === '--rules';
  const flags = args.filter((arg, at) => isFlag(arg, at) && arg !== '--');
  const words = args.filter((arg, at) => !isFlag(arg, at));
  return words.length > 0 ? [...flags, '--', ...words] : flags;
}

export async function press(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: flagsFirst(args),
    allowPositionals: true,
    options: { rules: { type: 'string', default: SOLO.rules.id }, json: { type: 'boolean' } },
  });
  const setup = { ...SOLO, rules: rulesById(values.rules) };
  const print = (script: string): void =>
    console.log((values.json ? asJson : asText)(run(script, setup)));

  if (positionals.length > 0) return print(positionals.join(' '));
  await forEachLine(undefined, print);
}
