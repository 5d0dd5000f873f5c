/** Text files: records that go to and from ALPHA. */
import { enter, setAlpha } from '../../draft.ts';
import { fail } from '../../errors.ts';
import type { TextFile } from '../../fileState.ts';
import { FLAGS } from '../../flags.ts';
import { plain, type Effect, type Effects } from '../../functions/define.ts';
import { ALPHA_LENGTH, type Cpu } from '../../state.ts';
import { fromNumber } from '../../value.ts';
import { countInX, toFileName, updateFile, workingFile } from './directory.ts';
import { freeBytes } from './file.ts';
import {
  pointedAt,
  presentRecord,
  withCharacters,
  withNewRecord,
  withoutRecord,
} from './records.ts';

const workingText = (cpu: Cpu): TextFile => workingFile(cpu, 'text');

/** The pointer as rrr.ccc. */
export const textPointer = ({ record, character }: TextFile): number =>
  fromNumber(record + character / 1000);

const atRecord = (file: TextFile): TextFile => (presentRecord(file) ? file : fail('END OF FL'));

/** With nothing in ALPHA, nothing changes. */
const writing = (write: (file: TextFile, text: string) => TextFile): Effect =>
  plain((cpu) => {
    if (cpu.alpha) updateFile(cpu, write(workingText(cpu), cpu.alpha));
  });

function deleteCharacters(cpu: Cpu): void {
  const file = atRecord(workingText(cpu));
  updateFile(cpu, withCharacters(file, file.character, countInX(cpu), ''));
}

/** Reads as much of a record as fits in ALPHA after what is kept there. */
function readRecord(cpu: Cpu, kept: string): void {
  const file = workingText(cpu);
  const isAtEnd = file.character >= presentRecord(file).length;
  const from = atRecord(isAtEnd ? pointedAt(file, file.record + 1) : file);
  const rest = presentRecord(from).slice(from.character);
  const text = rest.slice(0, ALPHA_LENGTH - kept.length);
  updateFile(cpu, pointedAt(from, from.record, from.character + text.length));
  setAlpha(cpu, kept + text);
  cpu.flags[FLAGS.recordUnfinished] = text !== rest;
}

/** Seeks ALPHA from the pointer on, within one record at a time. */
function search(file: TextFile, text: string): TextFile | undefined {
  for (let record = file.record; record < file.records.length; record++) {
    const at = file.records[record]?.indexOf(text, record === file.record ? file.character : 0);
    if (at !== -1) return pointedAt(file, record, at);
  }
  return undefined;
}

function findText(cpu: Cpu): void {
  const file = workingText(cpu);
  const found = cpu.alpha ? search(file, cpu.alpha) : undefined;
  if (found) updateFile(cpu, found);
  enter(cpu, found ? textPointer(found) : -1);
}

/** The drive would be on the HP-IL loop, which is not plugged in. */
const useDrive = (): never => fail('NO DRIVE');

/** Unlike SAVEAS, it checks the name first. */
function readFromDrive(cpu: Cpu): never {
  toFileName(cpu.alpha);
  return useDrive();
}

export const TEXT: Effects = {
  APPCHR: writing((file, text) => withCharacters(file, presentRecord(file).length, 0, text)),
  APPREC: writing((file, text) => withNewRecord(file, file.records.length, text)),
  ARCLREC: plain((cpu) => readRecord(cpu, cpu.alpha)),
  ASROOM: plain((cpu) => enter(cpu, freeBytes(workingText(cpu)))),
  DELCHR: plain(deleteCharacters),
  DELREC: plain((cpu) => updateFile(cpu, withoutRecord(atRecord(workingText(cpu))))),
  GETAS: readFromDrive,
  GETREC: plain((cpu) => readRecord(cpu, '')),
  INSCHR: writing((file, text) => withCharacters(file, file.character, 0, text)),
  INSREC: writing((file, text) => withNewRecord(file, file.record, text)),
  POSFL: plain(findText),
  SAVEAS: useDrive,
};
