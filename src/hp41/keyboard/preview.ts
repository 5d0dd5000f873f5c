import { fitDisplay, TEXT_MARK } from '../display/cells.ts';
import { instructionShapes, presentLineText, twoDigits } from '../display/lines.ts';
import { edited } from '../draft.ts';
import { XEQ } from '../functions/jumps.ts';
import { FUNCTIONS_BY_NAME, functionsByName } from '../functions/table.ts';
import type { KeyName } from '../keys.ts';
import { linesAround } from '../module.ts';
import { functionLine, instructionText } from '../program/instruction.ts';
import { lineNumber, stepBack } from '../program/memory.ts';
import type { Calculator, Definition } from '../state.ts';
import { interpret, takesKeys } from './meaning.ts';

/** R/S and SST show the line that they would run, and BST the one that it goes back to. */
function lineFor(calc: Calculator, name: string): string {
  if (calc.inModule || linesAround(calc, calc.pointer).length === 1) return name;
  return presentLineText(name === 'BST' ? edited(calc, stepBack) : { ...calc, atTop: false });
}

/** In PRGM mode, a function shows as the line that it will be. */
function functionFor(calc: Calculator, definition: Definition): string | null {
  const { name, code, prompt } = definition;
  if (prompt || (calc.programMode && (name === 'SST' || name === 'BST'))) return null;
  const text = instructionShapes(calc, functionLine(definition));
  return calc.programMode && code !== null ? `${twoDigits(lineNumber(calc) + 1)} ${text}` : text;
}

function nameFor(calc: Calculator, key: KeyName): string | null {
  const meaning = interpret(calc, key);
  if (meaning.kind === 'label') {
    const { operand } = meaning;
    return operand.kind === 'name'
      ? TEXT_MARK + operand.name
      : instructionText(functionLine(XEQ, operand));
  }
  if (!('name' in meaning) || key === 'ON') return null;
  const { name } = meaning;
  if (!calc.programMode && ['R/S', 'SST', 'BST'].includes(name)) return lineFor(calc, name);
  const isAssigned = meaning.kind === 'assigned';
  const table = isAssigned ? functionsByName(calc.slots) : FUNCTIONS_BY_NAME;
  const definition = table.get(name === 'R/S' ? 'STOP' : name);
  if (definition) return functionFor(calc, definition);
  // No function has this name: it is the built-in game, or a key such as ALPHA that shows nothing.
  return isAssigned ? name : null;
}

/** What shows while a key is held, or null for a key that acts at once. */
export function preview(calc: Calculator, key: KeyName): string | null {
  if (!calc.on || calc.activity !== 'stopped' || takesKeys(calc)) return null;
  const name = nameFor(calc, key);
  return name && fitDisplay(name);
}
