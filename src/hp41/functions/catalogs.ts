/** CATALOG 1 to 6: programs, modules, basic functions, files, alarms and key assignments. */
import { instructionShapes, lastEndText, twoDigits } from '../display/lines.ts';
import { byteCount } from '../program/encode.ts';
import { labelOf } from '../program/instruction.ts';
import { linesIn, moveTo, spanAt } from '../program/memory.ts';
import type { Cpu, Definition, Flow } from '../state.ts';
import { onDigit } from './define.ts';
import { showEntry, type Entry } from './listing.ts';
import { EXTENDED_MODULES, runExtension, TIME_MODULES } from './modules.ts';

/** Nearly alphabetical, with Σ and % filed as they are spoken. */
const BASIC_FUNCTIONS = `+ - * / 1/X 10↑X ABS ACOS ADV AOFF AON ARCL ASHF ASIN ASN ASTO ATAN AVIEW
  BEEP BST CAT CF CHS CLA CLD CLP CLRG CLΣ CLST CLX COPY COS D-R DEC DEG DEL DSE END ENG ENTER↑ E↑X
  E↑X-1 FACT FC? FC?C FIX FRC FS? FS?C GRAD GTO HMS HMS+ HMS- HR INT ISG LASTX LBL LN LN1+X LOG MEAN
  MOD OCT OFF ON P-R PACK % %CH PI PROMPT PSE R↑ R-D R-P RAD RCL RDN RND RTN SDEV SCI SF Σ+ Σ- ΣREG
  SIN SIGN SIZE SQRT SST ST+ ST- ST* ST/ STO STOP TAN TONE VIEW X=0? X≠0? X<0? X<=0? X>0? X=Y? X≠Y?
  X<Y? X<=Y? X>Y? X<> X<>Y XEQ X↑2 Y↑X`.split(/\s+/);

const toEntries = (texts: readonly string[]): Entry[] => texts.map((text) => ({ text }));

function programText(cpu: Cpu, at: number): string | undefined {
  const instruction = cpu.lines[at]?.instruction;
  if (at === cpu.lines.length - 1) return lastEndText(cpu);
  if (instruction?.kind === 'end') {
    return `END${twoDigits(byteCount(linesIn(cpu, spanAt(cpu, at)))).padStart(9)}`;
  }
  return instruction && labelOf(instruction).kind === 'name'
    ? instructionShapes(cpu, instruction)
    : undefined;
}

/** The pointer follows the listing, which is a way to reach a program that has no label. */
const programEntries = (cpu: Cpu): Entry[] =>
  cpu.lines.flatMap((_, at) => {
    const text = programText(cpu, at);
    return text === undefined ? [] : [{ text, visit: (next: Cpu) => moveTo(next, at) }];
  });

function moduleEntries({ host }: Cpu): Entry[] {
  const builtIn = [...TIME_MODULES, ...EXTENDED_MODULES].flatMap(({ header, definitions }) => [
    header,
    ...definitions.map(({ name }) => name),
  ]);
  return toEntries([
    ...builtIn,
    ...(host.module ? [host.module.header, ...host.module.labels] : []),
  ]);
}

/** In the order of the keys, each shifted one after its plain one. */
function assignmentEntries({ assignments, labelKeys }: Cpu): Entry[] {
  const keys = Object.entries({ ...assignments, ...labelKeys })
    .map(([code, name]) => ({ code: Number(code), name }))
    .sort((a, b) => Math.abs(a.code) - Math.abs(b.code) || b.code - a.code);
  return toEntries(keys.map(({ code, name }) => name.padEnd(8) + String(code).padStart(4)));
}

function list(cpu: Cpu, entries: readonly Entry[]): Flow {
  if (entries.length === 0) cpu.message = 'CAT EMPTY';
  return showEntry(cpu, { entries }, 0, false);
}

export const CAT: Definition = onDigit('CAT', null, (cpu, number) => {
  switch (number) {
    case 1:
      return list(cpu, programEntries(cpu));
    case 2:
      return list(cpu, moduleEntries(cpu));
    case 4:
      return runExtension(cpu, 'files', 'EMDIR');
    case 5:
      return runExtension(cpu, 'time', 'ALMCAT');
    case 6:
      return list(cpu, assignmentEntries(cpu));
    default:
      return list(cpu, toEntries(BASIC_FUNCTIONS));
  }
});
