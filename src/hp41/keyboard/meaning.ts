/** What a key stands for, outside a prompt. */
import { flag, FLAGS } from '../flags.ts';
import { alphaCharacter, keyCode, builtInMeaning, type KeyName } from '../keys.ts';
import { labelOperand } from '../program/instruction.ts';
import { findLocal } from '../program/memory.ts';
import type { Calculator, Operand } from '../state.ts';
import { isNumberKey } from './entry.ts';

export type Meaning =
  | { readonly kind: 'number' }
  | { readonly kind: 'character'; readonly character: string }
  /** A label of the user's: one that is assigned, or a letter of the top two rows. */
  | { readonly kind: 'label'; readonly operand: Operand }
  /** A function, a program of the module, or a key that is its own meaning, such as ALPHA. */
  | { readonly kind: 'named'; readonly name: string };

function localLabelOn(calc: Calculator, key: KeyName): Meaning | undefined {
  const operand = labelOperand(alphaCharacter(key, calc.shift) ?? '');
  if (operand.kind !== 'direct' || calc.programMode || calc.inModule) return undefined;
  return findLocal(calc, operand.address) === undefined ? undefined : { kind: 'label', operand };
}

function userMeaning(calc: Calculator, key: KeyName): Meaning | undefined {
  const code = keyCode(key, calc.shift) ?? 0;
  const [label, name] = [calc.labelKeys[code], calc.assignments[code]];
  if (label) return { kind: 'label', operand: { kind: 'name', name: label } };
  return name ? { kind: 'named', name } : localLabelOn(calc, key);
}

export function interpret(calc: Calculator, key: KeyName): Meaning {
  const assigned = flag(calc, FLAGS.user) && !calc.alphaMode && userMeaning(calc, key);
  if (assigned) return assigned;
  const character = calc.alphaMode && alphaCharacter(key, calc.shift);
  if (character) return { kind: 'character', character };
  const name = builtInMeaning(key, calc.shift, calc.alphaMode);
  return isNumberKey(calc, name) ? { kind: 'number' } : { kind: 'named', name };
}
