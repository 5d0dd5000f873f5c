/** The list of files: EMDIR, which is also CATALOG 4, and EMDIRX. */
import { toShapes } from '../../display/cells.ts';
import { threeDigits } from '../../display/lines.ts';
import { announce, closeMode, enter, setAlpha } from '../../draft.ts';
import { fail } from '../../errors.ts';
import type { ExtendedFile } from '../../fileState.ts';
import { showEntry, type Catalog, type CatalogEntry } from '../../functions/catalogMode.ts';
import { plain, replaceX, type Effects } from '../../functions/define.ts';
import type { Cpu, Flow } from '../../state.ts';
import { fromText } from '../../value.ts';
import { traceX } from '../printer/trace.ts';
import { countInX, room } from './directory.ts';
import { fileSize } from './file.ts';

const ENTRY_MS = 1330;

/** A text file is of type ASCII. The list shows only the first letter. */
const TYPES = { data: 'DA', text: 'AS', program: 'PR' } as const;

const toEntry = (file: ExtendedFile): CatalogEntry => ({
  text: `${toShapes(file.name)} ${TYPES[file.kind].charAt(0)}${threeDigits(fileSize(file))}`,
  visit: (cpu) => (cpu.workingFile = file.name),
});

/** EMDIR. If left early, the file shown becomes the working file. At its end, X gets the free room. */
export function listFiles(cpu: Cpu): Flow {
  const { workingFile } = cpu;
  const catalog: Catalog = {
    entries: cpu.files.map(toEntry),
    ms: ENTRY_MS,
    holds: true,
    finish: (next) => {
      next.workingFile = workingFile;
      enter(next, room(next));
      traceX(next);
    },
    press: (next, key) => {
      if (key !== 'BACK') return false;
      closeMode(next);
      next.lift = true;
      return true;
    },
  };
  if (cpu.files.length === 0) announce(cpu, 'DIR EMPTY');
  return showEntry(cpu, catalog, 0, false);
}

/** Files are counted from 1. */
function describeFile(cpu: Cpu): void {
  const file = cpu.files[(countInX(cpu) || fail('DATA ERROR')) - 1];
  if (file) cpu.workingFile = file.name;
  setAlpha(cpu, file?.name ?? '');
  replaceX(cpu, file ? fromText(TYPES[file.kind]) : 0);
}

export const CATALOG: Effects = {
  EMDIR: listFiles,
  EMDIRX: plain(describeFile),
  EMROOM: plain((cpu) => enter(cpu, room(cpu))),
};
