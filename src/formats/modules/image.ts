/** Reads a module's image: the function table of each page, and what its entries lead to. */
import { characterOf } from '../../hp41/characters.ts';
import { FUNCTIONS_BY_CODE } from '../../hp41/functions/table.ts';
import {
  functionsOfKind,
  LEFT_OUT_REASONS,
  makeModule,
  PORTS,
  type LeftOut,
  type Module,
  type ModuleFunction,
} from '../../hp41/module.ts';
import { imageFunction, type ImageFunction } from '../../hp41/modules/define.ts';
import { freePort, withModule } from '../../hp41/modules/plugging.ts';
import { printerFunctionName } from '../../hp41/modules/printer/module.ts';
import { XROM_FUNCTIONS, XROM_MODULES, xromCode } from '../../hp41/program/encode.ts';
import { END, instructionText, labelOf } from '../../hp41/program/instruction.ts';
import { NAME_LENGTH, type Calculator } from '../../hp41/state.ts';
import { InputError, printable, refuse, type Phrase } from '../../text/problem.ts';
import { LIMITS } from '../limits.ts';
import { spellText } from '../programs/spelling.ts';
import { moduleId } from '../stored/module.ts';
import { PAGE_WORDS, parsePages, type ReadWord } from './pages.ts';
import { programReader, type ProgramReader } from './programs.ts';

/** The calculator's own system has no function tables. */
const SYSTEM_PAGES = [0, 1, 2, 4];

/** In a function table's entry, this bit marks a keystroke program. */
const PROGRAM_BIT = 0x200;
/** Marks the last character of a name. A name runs backwards from the word before its machine code. */
const LAST_CHARACTER_BIT = 0x080;
/** What an EPROM holds where nothing has been written. */
const ERASED = 0x3ff;
/** In machine code: the instruction that does nothing. */
const NOP = 0x000;
/** In machine code: the return, and the return if the carry is clear, as it is when a function begins. */
const RETURNS = [0x3e0, 0x3a0];

/** The display's characters from 40 on. */
const SPECIAL_CHARACTERS = '⊢abcde\0`\x06\x04\x05\x01\x0c≠Σ∠';

interface TableEntry {
  readonly code: number;
  readonly address: number;
  readonly isProgram: boolean;
}

/** A page's function table. A page that starts with no XROM number and count has none. */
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

function onlyReturns(read: ReadWord, address: number): boolean {
  let at = address;
  while (read(at) === NOP) at++;
  return RETURNS.includes(read(at) ?? NOP);
}

const isFirstInTable = (code: number | null): boolean => (code ?? 0) % XROM_FUNCTIONS === 0;

/**
 * A function in machine code. It gets the kind `heading` only if it looks like one and just
 * returns.
 */
function machineCodeAt(read: ReadWord, { code, address }: TableEntry): ImageFunction | undefined {
  const name = nameBefore(read, address);
  if (name === undefined) return undefined;
  const isInert = (isFirstInTable(code) || name.length > NAME_LENGTH) && onlyReturns(read, address);
  return { kind: isInert ? 'heading' : 'machineCode', name, code };
}

/**
 * Guesses whether machine code is a heading, since the image does not say. The signs are: first in
 * its table, too long for XEQ, and set off by a dash or by padding. It takes two of the three.
 */
function servesAsHeading({ kind, name, code }: ImageFunction | ModuleFunction): boolean {
  if (kind !== 'machineCode') return kind === 'heading';
  const [isFirst, isLong] = [isFirstInTable(code), name.length > NAME_LENGTH];
  return /^-| $/.test(name) ? isFirst || isLong : isFirst && isLong;
}

function programAt(
  programs: ProgramReader,
  { code, address }: TableEntry,
): ImageFunction | undefined {
  const label = programs.lineAt(address);
  const operand = labelOf(programs.lines[label ?? -1]?.instruction ?? END);
  return operand.kind === 'name' ? { kind: 'program', name: operand.name, code, label } : undefined;
}

/** Reads the table's functions. Those that the CX has built in are skipped without a warning. */
function readFunctions(
  table: readonly TableEntry[],
  read: ReadWord,
  programs: ProgramReader,
): { functions: ImageFunction[]; leftOut: LeftOut[] } {
  const functions: ImageFunction[] = [];
  const leftOut: LeftOut[] = [];
  for (const entry of table) {
    const { code, address, isProgram } = entry;
    const found = isProgram ? programAt(programs, entry) : machineCodeAt(read, entry);
    if (!found)
      leftOut.push({ code, reason: read(address) === undefined ? 'otherPage' : 'damaged' });
    else if (printerFunctionName(code) === found.name) leftOut.push({ code, reason: 'printer' });
    else if (FUNCTIONS_BY_CODE.get(code)?.name !== found.name) functions.push(found);
  }
  return { functions, leftOut };
}

export const isModuleName = (name: string): boolean => /\.(mod|rom)$/i.test(name);

/** Refuses the printer's own module, so that a caller can offer the printer in its place. */
export class PrinterModuleError extends InputError {}

export const hasPrinterFunctions = ({ leftOut }: Module): boolean =>
  leftOut.some(({ reason }) => reason === 'printer');

/** One sentence for each reason. */
const leftOutWarnings = ({ leftOut }: Module): Phrase[] =>
  LEFT_OUT_REASONS.flatMap((reason): Phrase[] => {
    const xroms = leftOut
      .filter((it) => it.reason === reason)
      .map(({ code }) => instructionText({ kind: 'xrom', code }));
    return xroms.length > 0 ? [(say) => say.module.leftOut[reason](xroms)] : [];
  });

function refuseIfEmpty(module: Module): void {
  if (!module.functions.every(servesAsHeading)) return;
  if (hasPrinterFunctions(module)) throw new PrinterModuleError((say) => say.module.isPrinter);
  const [why] = leftOutWarnings(module);
  refuse((say) => (why ? say.module.nothingLeft(why(say)) : say.module.noFunctions));
}

/** A module with no title of its own goes by its first heading, or else by its file's name. */
export function parseModuleFile(fileName: string, bytes: Uint8Array): Module {
  const { title, pages } = parsePages(bytes);
  const read: ReadWord = (at) => pages.get(Math.floor(at / PAGE_WORDS))?.[at % PAGE_WORDS];
  const table = [...pages].sort(([a], [b]) => a - b).flatMap(tableOf);
  const programs = programReader(read);
  const { functions, leftOut } = readFunctions(table, read, programs);
  const heading = functions.find(servesAsHeading);
  const module = makeModule(
    printable(title || heading?.name.trim() || fileName).slice(0, LIMITS.titleCharacters),
    functions.map(imageFunction),
    { jumps: programs.followJumps(), lines: programs.lines, leftOut },
  );
  refuseIfEmpty(module);
  return module;
}

/** What was left out of a module, and what cannot run. A heading matters only if a program calls it. */
export function moduleWarnings(module: Module): Phrase[] {
  const isCalled = ({ code }: ModuleFunction): boolean =>
    module.lines.some(
      ({ instruction }) => instruction.kind === 'xrom' && instruction.code === code,
    );
  const names = functionsOfKind(module, 'machineCode')
    .filter((it) => !servesAsHeading(it) || isCalled(it))
    .map(({ name }) => spellText(name));
  const aboutCode: Phrase[] = names.length > 0 ? [(say) => say.module.machineCode(names)] : [];
  return [...leftOutWarnings(module), ...aboutCode];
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
