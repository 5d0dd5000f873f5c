import { fitDisplay } from '../display/cells.ts';
import { instructionShapes, presentLineText } from '../display/lines.ts';
import { XEQ } from '../functions/jumps.ts';
import { FUNCTIONS_BY_NAME } from '../functions/table.ts';
import { meaningOf, type KeyName } from '../keys.ts';
import { functionLine } from '../program/instruction.ts';
import type { Calculator } from '../state.ts';
import { interpret } from './meaning.ts';

const TAKES_KEYS: readonly string[] = ['prompt', 'name', 'key', 'mode'];

/** R/S and SST show the line that they would run. */
function nextLine(calc: Calculator, name: string): string {
  const hasLine = !calc.inModule && calc.lines.length > 1;
  return hasLine ? fitDisplay(presentLineText({ ...calc, atTop: false })) : name;
}

/** What shows while a key is held, or null for a key that acts at once. */
export function preview(calc: Calculator, key: KeyName): string | null {
  if (!calc.on || calc.activity !== 'stopped' || TAKES_KEYS.includes(calc.input.kind)) return null;
  const meaning = interpret(calc, key);
  if (meaning.kind === 'label')
    return fitDisplay(instructionShapes(calc, functionLine(XEQ, meaning.operand)));
  if (meaning.kind !== 'named' || key === 'ON') return null;
  const { name } = meaning;
  if (name === 'R/S') return calc.programMode ? 'STOP' : nextLine(calc, name);
  if (name === 'SST' && !calc.programMode) return nextLine(calc, name);
  const definition = FUNCTIONS_BY_NAME.get(name);
  const waits = definition
    ? !definition.prompt
    : name !== meaningOf(key, calc.shift, calc.alphaMode);
  return waits ? name : null;
}
