/** Program files: copies of one program, which come back at the end of program memory. */
import { fail } from '../../errors.ts';
import type { ProgramFile } from '../../fileState.ts';
import { flag, FLAGS } from '../../flags.ts';
import { assign } from '../../functions/assignments.ts';
import { plain, type Effects } from '../../functions/define.ts';
import { findProgramInMemory } from '../../functions/editing.ts';
import { copyInFrom, staysPut } from '../../program/editing.ts';
import { findGlobal, linesIn, moveTo, spanAt } from '../../program/memory.ts';
import { NAME_LENGTH, type Cpu, type Flow } from '../../state.ts';
import { addFile, demandRoomInPlace, namedFile, purge, toFileName } from './directory.ts';

/** ALPHA is `PROGRAM,FILE`, or one name for both. With no program named, it is the present one. */
function saveProgram(cpu: Cpu): void {
  const [label = '', fileName = label] = cpu.alpha.split(',');
  const name = toFileName(fileName);
  const span = spanAt(
    cpu,
    findProgramInMemory(cpu, label.slice(0, NAME_LENGTH)) ?? fail('NAME ERR'),
  );
  const keys = Object.entries(cpu.labelKeys).filter(([, assigned]) => {
    const at = findGlobal(cpu, assigned) ?? -1;
    return at >= span.first && at <= span.last;
  });
  const lines = linesIn(cpu, span);
  const file: ProgramFile = { kind: 'program', name, lines, labelKeys: Object.fromEntries(keys) };
  const old = cpu.files.find((it) => it.name === name);
  if (old?.kind === 'program') {
    demandRoomInPlace(cpu, old, file);
    purge(cpu, old);
  }
  addFile(cpu, file);
}

/** Loads the named file in the place of all lines from `first` on. In USER mode, keys come too. */
function load(cpu: Cpu, first: number): void {
  const file = namedFile(cpu, 'program');
  copyInFrom(cpu, first, file.lines);
  if (!flag(cpu, FLAGS.user)) return;
  for (const [code, label] of Object.entries(file.labelKeys)) assign(cpu, Number(code), label);
}

/** A program that replaces itself goes on with the first line of the new one. */
function replaceLast(cpu: Cpu): Flow {
  const { first } = spanAt(cpu, cpu.lines.length - 1);
  load(cpu, first);
  if (cpu.inProgram && staysPut(cpu.pointer, first)) return 'next';
  moveTo(cpu, first);
  return 'jump';
}

export const PROGRAMS: Effects = {
  GETP: replaceLast,
  GETSUB: plain((cpu) => load(cpu, cpu.lines.length)),
  SAVEP: plain(saveProgram),
};
