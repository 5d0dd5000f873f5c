/**
 * The registers P, Q and a, which synthetic programs borrow as scratch. The real machine uses them
 * too, and these functions make the same changes to them as it does.
 */
import { memoize } from '../memoize.ts';
import { textToBytes } from './characters.ts';
import type { Draft, Operand } from './state.ts';
import { fromBytes, REGISTER_BYTES, toBytes, type Value } from './value.ts';

const RETURN_BYTES = 2;
const NO_RETURN = [0, 0];

/**
 * Reading or showing a number overwrites P's first three digits: with the display's digit count, with
 * its notation and punctuation, and with the form of a number line. Every such line comes this way,
 * so the bits are spelled out where a loop would be slow.
 */
export function noteDisplayInP(draft: Draft, numberForm = 0): void {
  const { flags } = draft;
  const count =
    (flags[36] ? 8 : 0) | (flags[37] ? 4 : 0) | (flags[38] ? 2 : 0) | (flags[39] ? 1 : 0);
  const style =
    (flags[40] ? 8 : 0) | (flags[41] ? 4 : 0) | (flags[28] ? 2 : 0) | (flags[29] ? 1 : 0);
  const rest = draft.beforeAlpha & 0xfffff;
  draft.beforeAlpha = (count << 28) | (style << 24) | (numberForm << 20) | rest;
}

/** The machine leaves some step of its work in Q. No program can count on it, so here it is 0. */
export function spoilQ(draft: Draft): void {
  draft.Q = 0;
}

/** A label's name as Q holds it. It is cached, since a loop may jump there millions of times. */
const nameBackwards = memoize((label: Operand & { kind: 'name' }): Value => {
  // A module's line may hold a name that is longer than any that can be keyed.
  const name = label.name.slice(0, REGISTER_BYTES).padEnd(REGISTER_BYTES, '\0');
  return fromBytes(textToBytes(name).reverse());
});

/** The search for a global label holds the name in Q, backwards. */
export function noteNameInQ(draft: Draft, label: Operand): void {
  if (label.kind === 'name') draft.Q = nameBackwards(label);
}

/** Register a is the far end of the return stack, so it moves with every call and return. */
export function shiftA(draft: Draft, by: 'call' | 'return'): void {
  if (draft.a === 0) return;
  const bytes = toBytes(draft.a);
  draft.a = fromBytes(
    by === 'call'
      ? [...bytes.slice(RETURN_BYTES), ...NO_RETURN]
      : [...NO_RETURN, ...bytes.slice(0, -RETURN_BYTES)],
  );
}

export function clearReturns(draft: Draft): void {
  draft.returns = [];
  draft.a = 0;
}
