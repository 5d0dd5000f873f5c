/** A list that runs through the display, and that R/S, SST and BST stop and step. */
import { fitDisplay } from '../display/cells.ts';
import { closeMode, openMode } from '../draft.ts';
import type { KeyName } from '../keys.ts';
import type { Cpu, Flow } from '../state.ts';

const ENTRY_MS = 270;

export interface Entry {
  readonly text: string;
  /** What showing the entry does, such as moving the pointer there. */
  readonly visit?: (cpu: Cpu) => void;
}

export interface Listing {
  readonly entries: readonly Entry[];
  /** Keys of its own for a stopped listing. Gives false for any other. */
  readonly press?: (cpu: Cpu, key: KeyName, index: number) => boolean;
}

function browse(cpu: Cpu, listing: Listing, index: number, key: KeyName): boolean {
  const { shift } = cpu;
  if (key === 'SHIFT') cpu.shift = !shift;
  else if (listing.press?.(cpu, key, index)) cpu.shift = false;
  else if (key === 'SST') showEntry(cpu, listing, Math.max(index + (shift ? -1 : 1), 0), true);
  else if (key === 'R/S' && !shift) showEntry(cpu, listing, index + 1, false);
  else {
    closeMode(cpu);
    cpu.shift = shift;
    return key === 'BACK' && !shift;
  }
  return true;
}

/** Any key but R/S and ON hurries a running list along. */
function interrupt(cpu: Cpu, listing: Listing, index: number, key: KeyName): boolean {
  if (key === 'ON') closeMode(cpu);
  else if (key === 'R/S') open(cpu, listing, index, true);
  else showEntry(cpu, listing, index + 1, false);
  return key !== 'ON';
}

function open(cpu: Cpu, listing: Listing, index: number, stopped: boolean): Flow {
  return openMode(cpu, {
    wait: stopped ? null : { kind: 'entry', ms: ENTRY_MS },
    text: () => listing.entries[index]?.text ?? '',
    press: (next, key) => (stopped ? browse : interrupt)(next, listing, index, key),
    elapse: (next) => showEntry(next, listing, index + 1, false),
  });
}

/** Past the last entry, the listing ends. */
export function showEntry(cpu: Cpu, listing: Listing, index: number, stopped: boolean): Flow {
  const entry = listing.entries[index];
  if (!entry) {
    closeMode(cpu);
    return 'next';
  }
  cpu.shift = false;
  cpu.message = null;
  entry.visit?.(cpu);
  cpu.facts.push({ kind: 'shown', text: fitDisplay(entry.text) });
  return open(cpu, listing, index, stopped);
}
