/** What other code may ask of a calculator, or do to it, without pressing keys. */
import { edited, endEverything, enter, peek, write } from './draft.ts';
import { REST, type Address, type Calculator } from './state.ts';
import type { Value } from './value.ts';

/** Throws NONEXISTENT past SIZE, as `store` does. */
export const recall: (calc: Calculator, address: Address) => Value = peek;

export const store = (calc: Calculator, address: Address, value: Value): Calculator =>
  edited(calc, (draft) => write(draft, address, value));

/** Puts a value in X as RCL does, ending any number that was being typed. */
export const push = (calc: Calculator, value: Value): Calculator =>
  edited(calc, (draft) => {
    enter(draft, value);
    if (draft.input.kind === 'number') draft.input = REST;
  });

/** On, with no entry, prompt, message, mode or run under way. Unlike ON, it changes no flag. */
export const atRest = (calc: Calculator): Calculator => ({
  ...edited(calc, endEverything),
  on: true,
});

/** Puts the pointer inside the built-in game's module, so that R/S reports `continued`. */
export const withinModule = (calc: Calculator): Calculator => ({
  ...calc,
  inModule: { label: null },
});

/** Whether a key now types its blue character. ASTO and ARCL take digits even in ALPHA mode. */
export const isTyping = ({ alphaMode, input }: Calculator): boolean =>
  (input.kind === 'mode' ? input.mode.isTyping : undefined) ??
  (alphaMode && input.kind !== 'prompt');

export const runsProgram = ({ activity }: Calculator): boolean => activity !== 'stopped';

/** Whether GETKEY or GETKEYX waits, and would take even R/S and ON as mere codes. */
export const awaitsKey = ({ input }: Calculator): boolean =>
  input.kind === 'mode' && input.mode.name === 'getKey';
