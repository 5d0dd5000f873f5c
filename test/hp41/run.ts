import { displayText } from '../../src/hp41/display.ts';
import { press, type Outcome } from '../../src/hp41/press.ts';
import { parseScript } from '../../src/formats/keyScript.ts';
import { CLEARED } from '../../src/hp41/state.ts';

/** Friday 25 December 2026, at 15:04:05.67. */
export const HOST = { labels: ['YAMS'], now: Date.UTC(2026, 11, 25, 15, 4, 5, 670) };

/** The outcome of the script's last key. */
export const run = (script: string, from = CLEARED): Outcome =>
  parseScript(script).reduce<Outcome>((last, key) => press(last.calculator, key, HOST), {
    calculator: from,
    cues: [],
  });

export const after = (script: string, from = CLEARED) => run(script, from).calculator;

export const shown = (script: string, from = CLEARED) => displayText(after(script, from));
