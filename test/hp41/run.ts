import { parseScript } from '../../src/formats/keyScript.ts';
import { displayText } from '../../src/hp41/display/display.ts';
import { press } from '../../src/hp41/keyboard/press.ts';
import { CLEARED, type Calculator, type Host } from '../../src/hp41/state.ts';
import { MODULE } from '../../src/yams/machine.ts';
import { BARE_HOST, drive } from './drive.ts';

export const HOST: Host = { ...BARE_HOST, module: MODULE };

/** Programs run until they stop or wait. A catalog stays at its first entry. */
export const after = (script: string, from = CLEARED) =>
  drive(from, parseScript(script), { host: HOST, pauses: true }).calculator;

export const shown = (script: string, from = CLEARED) => displayText(after(script, from));

/** The outcome of the script's last key alone. */
export function run(script: string, from = CLEARED) {
  const keys = parseScript(script);
  const { calculator } = drive(from, keys.slice(0, -1), { host: HOST, pauses: true });
  return press(calculator, keys.at(-1)!, HOST);
}

export const isAtRest = (calc: Calculator) =>
  calc.on &&
  !calc.shift &&
  !calc.alphaMode &&
  !calc.programMode &&
  calc.activity === 'stopped' &&
  calc.input.kind === 'rest';
