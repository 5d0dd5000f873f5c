/** CATALOG 1 to 6: programs, modules, basic functions, files, alarms and key assignments. */
import { TEXT_MARK, toShapes } from '../display/cells.ts';
import { instructionShapes, lastEndText, twoDigits } from '../display/lines.ts';
import { announce } from '../draft.ts';
import { keyForLetter } from '../keys.ts';
import { modulesInOrder } from '../modules/builtIn.ts';
import { listFiles } from '../modules/files/catalog.ts';
import { listAlarms } from '../modules/time/alarmCatalog.ts';
import { byteCount } from '../program/encode.ts';
import { labelOf } from '../program/instruction.ts';
import { instructionAt, linesIn, moveTo, spanAt } from '../program/memory.ts';
import { clearReturns } from '../scratchRegisters.ts';
import { NAME_LENGTH, type Cpu, type Definition, type Flow } from '../state.ts';
import { assignedKeys, clearKey } from './assignments.ts';
import { showEntry, type Catalog, type CatalogEntry } from './catalogMode.ts';
import { keepingLift, onDigit } from './define.ts';

/** Nearly alphabetical, with Σ and % filed as they are spoken. */
const BASIC_FUNCTIONS = `+ - * / 1/X 10↑X ABS ACOS ADV AOFF AON ARCL ASHF ASIN ASN ASTO ATAN AVIEW
  BEEP BST CAT CF CHS CLA CLD CLP CLRG CLΣ CLST CLX COPY COS D-R DEC DEG DEL DSE END ENG ENTER↑ E↑X
  E↑X-1 FACT FC? FC?C FIX FRC FS? FS?C GRAD GTO HMS HMS+ HMS- HR INT ISG LASTX LBL LN LN1+X LOG MEAN
  MOD OCT OFF ON P-R PACK % %CH PI PROMPT PSE R↑ R-D R-P RAD RCL RDN RND RTN SDEV SCI SF Σ+ Σ- ΣREG
  SIN SIGN SIZE SQRT SST ST+ ST- ST* ST/ STO STOP TAN TONE VIEW X=0? X≠0? X<0? X<=0? X>0? X=Y? X≠Y?
  X<Y? X<=Y? X>Y? X<> X<>Y XEQ X↑2 Y↑X`.split(/\s+/);

const QUICK_MS = 270;
const SLOW_MS = 600;

const plainCatalog = (texts: readonly string[]): Catalog => ({
  entries: texts.map((text) => ({ text })),
  ms: QUICK_MS,
  holds: false,
});

/** A global label or an END. */
function programEntry(cpu: Cpu, at: number): CatalogEntry | undefined {
  const instruction = instructionAt(cpu, at);
  if (labelOf(instruction).kind === 'name') return { text: instructionShapes(cpu, instruction) };
  if (instruction.kind !== 'end') return undefined;
  const isLast = at === cpu.lines.length - 1;
  const bytes = twoDigits(byteCount(linesIn(cpu, spanAt(cpu, at))));
  return {
    text: isLast ? lastEndText(cpu) : `END${bytes.padStart(9)}`,
    printed: `${isLast ? '.END.' : 'END  '}${bytes.padStart(9)} BYTES`,
  };
}

/** The pointer follows the catalog, which is a way to reach a program that has no label. */
function programCatalog(cpu: Cpu): Catalog {
  clearReturns(cpu);
  const entries = cpu.lines.flatMap((_, at) => {
    const entry = programEntry(cpu, at);
    return entry ? [{ ...entry, visit: (next: Cpu) => moveTo(next, at) }] : [];
  });
  return { entries, ms: QUICK_MS, holds: false };
}

const functionText = ({ kind, name }: Definition): string =>
  (kind === 'program' || kind === 'hosted' ? TEXT_MARK : '') + toShapes(name);

/** CATALOG 2 lists the modules' headings. ENTER↑ switches to all their functions, and back. */
function moduleCatalog(cpu: Cpu): Catalog {
  const all = modulesInOrder(cpu.slots, cpu.host.module).flatMap((module) => module.functions);
  const texts = all.map(functionText);
  // The CX knows a heading by its length, so a short one is listed only among the functions.
  const starts = all.flatMap(({ name }, index) => (name.length > NAME_LENGTH ? index : []));
  const changeOver =
    (go: (cpu: Cpu, index: number) => Flow): Catalog['press'] =>
    (cpu, key, index) => {
      const changes = key === 'ENTER' && !cpu.shift;
      if (changes) go(cpu, index);
      return changes;
    };
  const headings: Catalog = {
    ...plainCatalog(texts.filter((_, index) => starts.includes(index))),
    ms: SLOW_MS,
    press: changeOver((cpu, index) => showEntry(cpu, functions, (starts[index] ?? 0) + 1, false)),
  };
  const functions: Catalog = {
    ...plainCatalog(texts),
    press: changeOver((cpu, index) =>
      showEntry(cpu, headings, starts.filter((start) => start <= index).length, false),
    ),
  };
  return headings;
}

/** SHIFT C clears the assignment that is shown. */
function listKeys(cpu: Cpu, index: number, stopped: boolean): Flow {
  const keys = assignedKeys(cpu);
  const entries = keys.map(({ code, name, isLabel }) => {
    const isProgram = isLabel || cpu.functions.get(name)?.kind === 'program';
    return { text: ((isProgram ? TEXT_MARK : '') + name).padEnd(9) + String(code).padStart(3) };
  });
  const catalog: Catalog = {
    entries,
    ms: SLOW_MS,
    holds: true,
    press: (next, key, at) => {
      if (key !== keyForLetter('C') || !next.shift) return false;
      clearKey(next, keys[at]?.code ?? 0);
      listKeys(next, at, true);
      return true;
    },
  };
  if (keys.length === 0) announce(cpu, 'CAT EMPTY');
  return showEntry(cpu, catalog, Math.min(index, keys.length - 1), stopped);
}

function alarmCatalog(cpu: Cpu): Flow {
  const flow = listAlarms(cpu);
  cpu.lift = true;
  return flow;
}

function list(cpu: Cpu, number: number): Flow {
  switch (number) {
    case 1:
      return showEntry(cpu, programCatalog(cpu), 0, false);
    case 2:
      return showEntry(cpu, moduleCatalog(cpu), 0, false);
    case 4:
      return listFiles(cpu);
    case 5:
      return alarmCatalog(cpu);
    case 6:
      return listKeys(cpu, 0, false);
    default:
      return showEntry(cpu, plainCatalog(BASIC_FUNCTIONS), 0, false);
  }
}

const BY_NUMBER = keepingLift(onDigit('CAT', null, list));

/** After IND and a register of the stack, the CX lists catalog 3 whatever that holds. */
export const CAT: Definition = {
  ...BY_NUMBER,
  run: (cpu, operand) =>
    operand.kind === 'indirect' && typeof operand.address === 'string'
      ? list(cpu, 3)
      : BY_NUMBER.run(cpu, operand),
};
