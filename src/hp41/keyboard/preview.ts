import { fitDisplay, TEXT_MARK } from '../display/cells.ts';
import { presentLineText, twoDigits } from '../display/lines.ts';
import { edited } from '../draft.ts';
import { XEQ } from '../functions/jumps.ts';
import { FUNCTIONS_BY_NAME } from '../functions/table.ts';
import { builtInMeaning, type KeyName } from '../keys.ts';
import { functionLine, instructionText } from '../program/instruction.ts';
import { lineNumber, stepBack } from '../program/memory.ts';
import type { Calculator, Definition } from '../state.ts';
import { interpret } from './meaning.ts';

const TAKES_KEYS: readonly string[] = ['prompt', 'name', 'key', 'mode'];

/** R/S and SST show the line that they would run, and BST the one that it goes back to. */
function lineFor(calc: Calculator, name: string): string {
  if (calc.inModule || calc.lines.length === 1) return name;
  return presentLineText(name === 'BST' ? edited(calc, stepBack) : { ...calc, atTop: false });
}

/** In PRGM mode, a function shows as the line that it will be. */
function functionFor(calc: Calculator, { name, code, prompt }: Definition): string | null {
  if (prompt || (calc.programMode && (name === 'SST' || name === 'BST'))) return null;
  return calc.programMode && code !== null ? `${twoDigits(lineNumber(calc) + 1)} ${name}` : name;
}

function nameFor(calc: Calculator, key: KeyName): string | null {
  const meaning = interpret(calc, key);
  if (meaning.kind === 'label') {
    const { operand } = meaning;
    return operand.kind === 'name'
      ? TEXT_MARK + operand.name
      : instructionText(functionLine(XEQ, operand));
  }
  if (meaning.kind !== 'named' || key === 'ON') return null;
  const { name } = meaning;
  if (!calc.programMode && ['R/S', 'SST', 'BST'].includes(name)) return lineFor(calc, name);
  const definition = FUNCTIONS_BY_NAME.get(name === 'R/S' ? 'STOP' : name);
  if (definition) return functionFor(calc, definition);
  // What is left is a key that is its own meaning, or else a program of the module.
  return name === builtInMeaning(key, calc.shift, calc.alphaMode) ? null : name;
}

/** What shows while a key is held, or null for a key that acts at once. */
export function preview(calc: Calculator, key: KeyName): string | null {
  if (!calc.on || calc.activity !== 'stopped' || TAKES_KEYS.includes(calc.input.kind)) return null;
  const name = nameFor(calc, key);
  return name && fitDisplay(name);
}
