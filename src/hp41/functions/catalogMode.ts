/** A catalog runs through the display, and R/S, SST and BST stop and step it. */
import { fitDisplay, fromShapes } from '../display/cells.ts';
import { closeMode, openMode } from '../draft.ts';
import { FLAGS } from '../flags.ts';
import type { KeyName } from '../keys.ts';
import { isTracing, printLine } from '../printer.ts';
import type { Cpu, Flow, Wait } from '../state.ts';
import { clampIndex } from '../value.ts';

export interface CatalogEntry {
  readonly text: string;
  /** What TRACE prints, if that is more than the display has room for. */
  readonly printed?: string;
  /** What showing the entry does, such as moving the pointer there. */
  readonly visit?: (cpu: Cpu) => void;
}

export interface Catalog {
  readonly entries: readonly CatalogEntry[];
  /** How long each entry shows while the list runs. */
  readonly ms: number;
  /**
   * While stopped, it ignores other keys, SST stays on its last entry, SHIFT makes no difference to
   * R/S and ←, and a long wait counts as ←. Catalogs 1 to 3 do none of this.
   */
  readonly holds: boolean;
  /** What happens once it has run past its last entry. */
  readonly finish?: (cpu: Cpu) => void;
  /** Keys of its own for a stopped catalog. Gives false for any other. */
  readonly press?: (cpu: Cpu, key: KeyName, index: number) => boolean;
}

/** A stopped catalog 4, 5 or 6 closes after two minutes without a key. */
export const PATIENCE: Wait = { kind: 'key', ms: 120_000 };

function step(cpu: Cpu, catalog: Catalog, index: number): void {
  const last = catalog.holds ? catalog.entries.length - 1 : Infinity;
  showEntry(cpu, catalog, clampIndex(index, last), true);
}

/** Handles a key in a stopped catalog. Gives false if the key closed it, and must now act as usual. */
function browse(cpu: Cpu, catalog: Catalog, index: number, key: KeyName): boolean {
  const { shift } = cpu;
  const isPlain = !shift || catalog.holds;
  if (catalog.press?.(cpu, key, index)) return true;
  if (key === 'SHIFT') cpu.shift = !shift;
  else if (key === 'SST') step(cpu, catalog, index + (shift ? -1 : 1));
  else if (key === 'R/S' && isPlain) showEntry(cpu, catalog, index + 1, false);
  else if (key === 'BACK' && isPlain) closeMode(cpu);
  else if (catalog.holds && key !== 'ON') return true;
  else if (key === 'USER') cpu.flags[FLAGS.user] = !cpu.flags[FLAGS.user];
  else {
    closeMode(cpu);
    cpu.shift = shift;
    return false;
  }
  return true;
}

/** Any key but R/S and ON hurries a running list along. */
function interrupt(cpu: Cpu, catalog: Catalog, index: number, key: KeyName): boolean {
  if (key === 'ON') closeMode(cpu);
  else if (key === 'R/S') open(cpu, catalog, index, true);
  else showEntry(cpu, catalog, index + 1, false);
  return key !== 'ON';
}

function open(cpu: Cpu, catalog: Catalog, index: number, stopped: boolean): Flow {
  const whileStopped = catalog.holds ? PATIENCE : null;
  return openMode(cpu, {
    wait: stopped ? whileStopped : { kind: 'entry', ms: catalog.ms },
    text: () => catalog.entries[index]?.text ?? '',
    press: (next, key) => (stopped ? browse : interrupt)(next, catalog, index, key),
    elapse: (next) =>
      stopped ? browse(next, catalog, index, 'BACK') : showEntry(next, catalog, index + 1, false),
  });
}

/** Past the last entry, the catalog ends. */
export function showEntry(cpu: Cpu, catalog: Catalog, index: number, stopped: boolean): Flow {
  const entry = catalog.entries[index];
  if (!entry) {
    closeMode(cpu);
    catalog.finish?.(cpu);
    return 'next';
  }
  cpu.shift = false;
  cpu.message = null;
  entry.visit?.(cpu);
  cpu.facts.push({ kind: 'shown', text: fitDisplay(entry.text) });
  if (isTracing(cpu) && !stopped) printLine(cpu, fromShapes(entry.printed ?? entry.text));
  return open(cpu, catalog, index, stopped);
}
