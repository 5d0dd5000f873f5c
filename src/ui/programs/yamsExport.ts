/** Takes YAMS out of the page, as a file or as barcode. */
import { createMemo, createSignal, on } from 'solid-js';
import { makeProgramFile } from '../../formats/programs/load.ts';
import { makeListing } from '../../formats/programs/spelling.ts';
import { yamsProgram } from '../../formats/programs/yams.ts';
import { programIn } from '../../hp41/program/programs.ts';
import type { Calculator, Instruction } from '../../hp41/state.ts';
import { findYamsCopy } from '../../match/yamsCopy.ts';
import type { Page } from '../context.ts';

export const YAMS_SOURCES = ['copy', 'original'] as const;

/**
 * The YAMS that is saved or printed, for rules that have a listing. A copy in memory comes first, as it
 * does for XEQ, but the person may choose the original.
 */
export function createYamsExport({ platform, preferences, session }: Page) {
  const calculator = (): Calculator => session.desk().calculator;
  const lines = createMemo(() => calculator().lines);
  const original = createMemo(() => yamsProgram(preferences.nextSetup()));
  const differingCopy = createMemo(
    on([lines, original], () => {
      const span = findYamsCopy(calculator());
      const copy = span && programIn(calculator(), span).instructions;
      return copy && makeListing(copy) !== makeListing(original()) ? copy : null;
    }),
  );
  const [source, setSource] = createSignal<(typeof YAMS_SOURCES)[number]>('copy');
  const chosenCopy = (): readonly Instruction[] | null =>
    source() === 'copy' ? differingCopy() : null;
  const instructions = (): readonly Instruction[] => chosenCopy() ?? original();

  function download(ending: 'txt' | 'raw'): void {
    const name = `${chosenCopy() ? 'yams-copy' : preferences.nextSetup().rules.id}.${ending}`;
    platform.download(name, makeProgramFile(name, instructions(), calculator().slots));
  }

  return {
    hasChoice: () => differingCopy() !== null,
    isCopy: () => chosenCopy() !== null,
    source,
    setSource,
    instructions,
    download,
  };
}
