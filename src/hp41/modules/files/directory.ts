/** Finding, adding and changing files. Whichever was last found or added is the working file. */
import { fail } from '../../errors.ts';
import type { ExtendedFile } from '../../fileState.ts';
import { NAME_LENGTH, type Cpu } from '../../state.ts';
import { toIndex } from '../../value.ts';
import { below1000 } from '../extended/functions.ts';
import { fitTogether, roomBeside } from './file.ts';

type Kind = ExtendedFile['kind'];
type FileOf<K extends Kind> = Extract<ExtendedFile, { kind: K }>;

/** The whole part of X, without its sign. */
export const countInX = (cpu: Cpu): number => toIndex(below1000(cpu.stack.X));

export const room = (cpu: Cpu): number => Math.max(roomBeside(cpu.files, cpu.memoryModules), 0);

/** A name ends at a comma or with its seventh character, and is padded with blanks. */
export function toFileName(text: string): string {
  const [name] = text.split(',');
  return name ? name.slice(0, NAME_LENGTH).padEnd(NAME_LENGTH) : fail('NAME ERR');
}

/** Makes a file the working file, unless it is not of one of the `kinds`. With none, any will do. */
function open<K extends Kind>(cpu: Cpu, name: string | null, kinds: Kind[]): FileOf<K> {
  const file = cpu.files.find((it) => it.name === name) ?? fail('FL NOT FOUND');
  if (kinds.length > 0 && !kinds.includes(file.kind)) fail('FL TYPE ERR');
  cpu.workingFile = name;
  return file as FileOf<K>;
}

export const workingFile = <K extends Kind>(cpu: Cpu, ...kinds: K[]): FileOf<K> =>
  open(cpu, cpu.workingFile, kinds);

/** The file that ALPHA names. */
export const namedFile = <K extends Kind>(cpu: Cpu, ...kinds: K[]): FileOf<K> =>
  open(cpu, toFileName(cpu.alpha), kinds);

export const namedOrWorkingFile = <K extends Kind>(cpu: Cpu, ...kinds: K[]): FileOf<K> =>
  (cpu.alpha ? namedFile : workingFile)(cpu, ...kinds);

/** Puts a file in the place of the one that has its name. */
export function updateFile(cpu: Cpu, file: ExtendedFile): void {
  cpu.files = cpu.files.map((it) => (it.name === file.name ? file : it));
}

export function demandRoomInPlace(cpu: Cpu, old: ExtendedFile, file: ExtendedFile): void {
  const files = cpu.files.map((it) => (it === old ? file : it));
  if (!fitTogether(files, cpu.memoryModules)) fail('NO ROOM');
}

export function purge(cpu: Cpu, { name }: ExtendedFile): void {
  cpu.files = cpu.files.filter((it) => it.name !== name);
  cpu.workingFile = null;
}

/** Adds a file. Its name becomes the working file's even if the file is refused. */
export function addFile(cpu: Cpu, file: ExtendedFile): void {
  const files = [...cpu.files, file];
  cpu.workingFile = file.name;
  if (cpu.files.some(({ name }) => name === file.name)) fail('DUP FL');
  if (!fitTogether(files, cpu.memoryModules)) fail('NO ROOM');
  cpu.files = files;
}
