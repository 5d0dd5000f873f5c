/** Plugging things in and taking them out, for code outside the calculator. */
import { edited, endEverything } from '../draft.ts';
import type { ExtendedFile } from '../fileState.ts';
import { FLAGS } from '../flags.ts';
import { PORTS, PRINTER_SLOT, slotAt, type Module } from '../module.ts';
import type { PrinterMode } from '../printer.ts';
import { moveToTop } from '../program/memory.ts';
import { clearReturns } from '../scratchRegisters.ts';
import type { Calculator, Draft } from '../state.ts';
import { fitTogether } from './files/file.ts';
import { PRINTER } from './printer/module.ts';

/** Changes a slot. A program that is in the old module, or would return to it, is stopped. */
function setSlot(draft: Draft, slot: number, module: Module | null): void {
  if ([draft.pointer, ...draft.returns].some((at) => slotAt(at) === slot)) {
    endEverything(draft);
    clearReturns(draft);
    moveToTop(draft, 0);
  }
  draft.slots = draft.slots.with(slot, module);
}

export const withModule = (calc: Calculator, port: number, module: Module | null): Calculator =>
  edited(calc, (draft) => setSlot(draft, port, module));

/** What is in each port, from the first on. */
export const portsOf = ({ slots }: Calculator): (Module | null)[] =>
  PORTS.map((port) => slots[port] ?? null);

/**
 * Gives a stored calculator its modules back. Unlike `withModule`, it keeps the pointer and
 * returns.
 */
export const withPorts = (calc: Calculator, ports: readonly (Module | null)[]): Calculator => ({
  ...calc,
  slots: [calc.printer && PRINTER, ...PORTS.map((_, index) => ports[index] ?? null)],
});

export const freePort = ({ slots }: Calculator): number | undefined =>
  PORTS.find((port) => slots[port] === null);

/** Attaches the printer, moves its switch, or with null takes it away. Flag 21 comes and goes with it. */
export function withPrinter(calc: Calculator, mode: PrinterMode | null): Calculator {
  if (calc.printer && mode) return { ...calc, printer: { ...calc.printer, mode, typed: null } };
  if (!calc.printer && !mode) return calc;
  return edited(calc, (draft) => {
    setSlot(draft, PRINTER_SLOT, mode && PRINTER);
    draft.printer = mode && { mode, buffer: '', side: 'left', typed: null };
    draft.flags[FLAGS.printing] = mode !== null;
  });
}

/** The files that do not fit with so many memory modules. As on the machine, the last ones go. */
export const filesLostWith = ({ files }: Calculator, memoryModules: number): ExtendedFile[] =>
  files.filter((_, at) => !fitTogether(files.slice(0, at + 1), memoryModules));

export function withMemoryModules(calc: Calculator, memoryModules: number): Calculator {
  const lost = filesLostWith(calc, memoryModules);
  if (lost.length === 0) return { ...calc, memoryModules };
  return edited(calc, (draft) => {
    // The editor or a catalog may be showing one of them.
    endEverything(draft);
    draft.memoryModules = memoryModules;
    draft.files = calc.files.slice(0, -lost.length);
  });
}
