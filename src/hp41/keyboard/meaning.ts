/** What a key stands for, outside a prompt. */
import { flag, FLAGS } from '../flags.ts';
import { alphaCharacter, keyCode, builtInMeaning, KEY_NAMES, type KeyName } from '../keys.ts';
import { labelOperand } from '../program/instruction.ts';
import { findLocal } from '../program/memory.ts';
import type { Assignments, Calculator, Operand } from '../state.ts';
import { isNumberKey } from './entry.ts';

export type Meaning =
  | { readonly kind: 'number' }
  | { readonly kind: 'character'; readonly character: string }
  /** A label of the user's: one that is assigned, or a letter of the top two rows. */
  | { readonly kind: 'label'; readonly operand: Operand }
  /** The name of a function or of a module's program, which ASN has put on the key. */
  | { readonly kind: 'assigned'; readonly name: string }
  /** The function that is printed on the key, or else the key's own name, such as ALPHA. */
  | { readonly kind: 'named'; readonly name: string };

function localLabelOn(calc: Calculator, key: KeyName, shifted: boolean): Meaning | undefined {
  const operand = labelOperand(alphaCharacter(key, shifted) ?? '');
  if (operand.kind !== 'direct' || calc.programMode || calc.inModule) return undefined;
  return findLocal(calc, operand.address) === undefined ? undefined : { kind: 'label', operand };
}

function userMeaning(calc: Calculator, key: KeyName): Meaning | undefined {
  const code = keyCode(key, calc.shift) ?? 0;
  const [label, name] = [calc.labelKeys[code], calc.assignments[code]];
  if (label) return { kind: 'label', operand: { kind: 'name', name: label } };
  return name ? { kind: 'assigned', name } : localLabelOn(calc, key, calc.shift);
}

export function interpret(calc: Calculator, key: KeyName): Meaning {
  const assigned = flag(calc, FLAGS.user) && !calc.alphaMode && userMeaning(calc, key);
  if (assigned) return assigned;
  const character = calc.alphaMode && alphaCharacter(key, calc.shift);
  if (character) return { kind: 'character', character };
  const name = builtInMeaning(key, calc.shift, calc.alphaMode);
  return isNumberKey(calc, name) ? { kind: 'number' } : { kind: 'named', name };
}

/** What USER mode has put on the keys now: the name of an assignment, or else `XEQ A` and its like. */
export function userFunctions(calc: Calculator): Assignments {
  if (!flag(calc, FLAGS.user)) return {};
  const localLabels = KEY_NAMES.flatMap((key) =>
    [false, true]
      .filter((shifted) => localLabelOn(calc, key, shifted))
      .map((shifted) => [keyCode(key, shifted), `XEQ ${alphaCharacter(key, shifted)}`]),
  );
  return { ...Object.fromEntries(localLabels), ...calc.assignments, ...calc.labelKeys };
}

/** Whether a prompt or a mode gets the next key, which then has none of these meanings. */
export const takesKeys = ({ input }: Calculator): boolean =>
  ['prompt', 'name', 'key', 'mode'].includes(input.kind);
