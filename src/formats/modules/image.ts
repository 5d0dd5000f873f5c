/** Reads a module's image: the function table of each page, and the keystroke programs that it leads to. */
import { characterOf } from '../../hp41/characters.ts';
import { decode } from '../../hp41/functions/decode.ts';
import { FUNCTIONS_BY_CODE } from '../../hp41/functions/table.ts';
import { functionsOfKind, makeModule, PORTS, type Module } from '../../hp41/module.ts';
import { asPrivate, imageFunction, type ImageFunction } from '../../hp41/modules/define.ts';
import { freePort, withModule } from '../../hp41/modules/plugging.ts';
import { XROM_FUNCTIONS, XROM_MODULES, xromCode } from '../../hp41/program/encode.ts';
import { END, instructionText, labelOf } from '../../hp41/program/instruction.ts';
import { NAME_LENGTH, type Calculator, type Line } from '../../hp41/state.ts';
import { printable, refuse, type Phrase } from '../../text/problem.ts';
import { LIMITS } from '../limits.ts';
import { spellText } from '../programs/spelling.ts';
import { moduleId } from '../stored/module.ts';
import { PAGE_WORDS, parsePages, type Pages } from './pages.ts';

/** The calculator's own system has no function tables. */
const SYSTEM_PAGES = [0, 1, 2, 4];

/** In the function table, it marks a keystroke program. Around one, it marks the word at each end. */
const PROGRAM_BIT = 0x200;
/** In the word before a program. */
const PRIVATE_BIT = 0x100;
/** In a name, which runs backwards from the word before its machine code. */
const LAST_CHARACTER_BIT = 0x080;
/** What an EPROM holds where nothing has been written. */
const ERASED = 0x3ff;
/** The machine code of a function that does nothing. */
const RETURN = 0x3e0;

/** The display's characters from 40 on. */
const SPECIAL_CHARACTERS = '⊢abcde\0`\x06\x04\x05\x01\x0c≠Σ∠';

/** The word at an address, if the image has that page. */
type ReadWord = (address: number) => number | undefined;

interface TableEntry {
  readonly code: number;
  readonly address: number;
  readonly isProgram: boolean;
}

/** A page whose first two words are no XROM number and count only continues its neighbour. */
function tableOf([page, words]: [number, Uint16Array]): TableEntry[] {
  const [number = 0, count = 0] = words;
  const rom = number & 0xff;
  if (SYSTEM_PAGES.includes(page) || rom >= XROM_MODULES || count > XROM_FUNCTIONS) return [];
  return [...Array(count).keys()].flatMap((index) => {
    const [high = 0, low = 0] = words.subarray(2 + 2 * index);
    if (high === ERASED && low === ERASED) return [];
    const [offset = 0] = Int16Array.of(((high & 0xff) << 8) | (low & 0xff));
    const address = page * PAGE_WORDS + offset;
    return { code: xromCode(rom, index), address, isProgram: (high & PROGRAM_BIT) !== 0 };
  });
}

function characterIn(word: number): string {
  const code = word & 0x7f;
  if (code >= 0x40) return SPECIAL_CHARACTERS.charAt(code % SPECIAL_CHARACTERS.length);
  return characterOf(code < 0x20 ? code + 0x40 : code);
}

function nameBefore(read: ReadWord, address: number): string | undefined {
  let name = '';
  while (name.length < LIMITS.functionNameCharacters) {
    const word = read(address - 1 - name.length);
    if (word === undefined) break;
    name += characterIn(word);
    if (word & LAST_CHARACTER_BIT) return name;
  }
  return undefined;
}

/**
 * Nothing in an image says which names are only headings. They stand first in the table or are too long
 * for XEQ, and unless both are so, they also do nothing or are set off by a dash or by padding.
 */
function isHeading(name: string, code: number, firstWord?: number): boolean {
  const [isFirst, isLong] = [code % XROM_FUNCTIONS === 0, name.length > NAME_LENGTH];
  const looksLikeOne = firstWord === RETURN || /^-| $/.test(name);
  return looksLikeOne ? isFirst || isLong : isFirst && isLong;
}

/** None for a function that has no name, or that the CX has built in. */
function machineCodeAt(read: ReadWord, { code, address }: TableEntry): ImageFunction[] {
  const name = nameBefore(read, address);
  if (name === undefined || FUNCTIONS_BY_CODE.get(code)?.name === name) return [];
  const kind = isHeading(name, code, read(address)) ? 'heading' : 'machineCode';
  return [{ kind, name, code }];
}

/** The address of the nearest word that bounds a program, in one direction. */
function boundFrom(read: ReadWord, address: number, step: 1 | -1): number | undefined {
  for (let at = address; read(at) !== undefined; at += step) {
    if ((read(at) ?? 0) & PROGRAM_BIT) return at;
  }
  return undefined;
}

const bytesBetween = (read: ReadWord, from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, index) => (read(from + index) ?? 0) & 0xff);

function readFunctions({ pages }: Pages): { functions: ImageFunction[]; lines: Line[] } {
  const read: ReadWord = (at) => pages.get(Math.floor(at / PAGE_WORDS))?.[at % PAGE_WORDS];
  const lines: Line[] = [];
  /** For the word before each program that has been read: the index of its first line. */
  const firstLines = new Map<number, number>();

  function programAt({ code, address }: TableEntry): ImageFunction {
    const xrom = instructionText({ kind: 'xrom', code });
    if (read(address) === undefined) refuse((say) => say.module.otherPage(xrom));
    const damaged = (): never => refuse((say) => say.module.damagedProgram(xrom));
    const before = boundFrom(read, address - 1, -1) ?? damaged();
    if (!firstLines.has(before)) {
      const end = boundFrom(read, address, 1) ?? damaged();
      const { lines: own, fault } = decode(bytesBetween(read, before + 1, end + 1));
      if (fault || own.at(-1)?.instruction.kind !== 'end') damaged();
      // The status in its END says nothing about a program in ROM.
      const plain = own.map(({ instruction, nulls }) => ({ instruction, nulls }));
      firstLines.set(before, lines.length);
      lines.push(...((read(before) ?? 0) & PRIVATE_BIT ? asPrivate(plain) : plain));
    }
    const label =
      (firstLines.get(before) ?? 0) + decode(bytesBetween(read, before + 1, address)).lines.length;
    const operand = labelOf(lines[label]?.instruction ?? END);
    return operand.kind === 'name'
      ? { kind: 'program', name: operand.name, code, label }
      : damaged();
  }

  const functions = [...pages]
    .sort(([a], [b]) => a - b)
    .flatMap(tableOf)
    .flatMap((entry) => (entry.isProgram ? programAt(entry) : machineCodeAt(read, entry)));
  return { functions, lines };
}

export const isModuleName = (name: string): boolean => /\.(mod|rom)$/i.test(name);

/** A module with no title of its own goes by its first heading, or else by its file's name. */
export function parseModuleFile(fileName: string, bytes: Uint8Array): Module {
  const pages = parsePages(bytes);
  const { functions, lines } = readFunctions(pages);
  if (functions.every(({ kind }) => kind === 'heading')) refuse((say) => say.module.noFunctions);
  const heading = functions.find(({ kind }) => kind === 'heading')?.name.trim();
  const title = printable(pages.title || heading || fileName).slice(0, LIMITS.titleCharacters);
  return makeModule(title, functions.map(imageFunction), lines);
}

/** Names the functions that cannot run, if there are any. */
export function machineCodeWarnings(module: Module): Phrase[] {
  const names = functionsOfKind(module, 'machineCode').map(({ name }) => spellText(name));
  return names.length > 0 ? [(say) => say.module.machineCode(names)] : [];
}

/** The port that holds this module, or one that is just the same. */
export const portOf = ({ slots }: Calculator, module: Module): number | undefined =>
  PORTS.find((port) => slots[port] && moduleId(slots[port]) === moduleId(module));

/** The calculator with this module in its first free port. */
export function withModulePlugged(calculator: Calculator, module: Module): Calculator {
  const twin = portOf(calculator, module);
  if (twin !== undefined) refuse((say) => say.module.alreadyIn(twin));
  const port = freePort(calculator) ?? refuse((say) => say.module.portsFull);
  return withModule(calculator, port, module);
}
