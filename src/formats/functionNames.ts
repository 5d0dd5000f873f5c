/** The ways in which listings, key scripts and other calculators spell a function. */
import { FUNCTIONS } from '../hp41/functions/table.ts';
import { withoutHeadings, type Module, type Slots } from '../hp41/module.ts';
import { PRINTER } from '../hp41/modules/printer/module.ts';
import type { Definition } from '../hp41/state.ts';
import { memoize } from '../memoize.ts';
import { fold } from './keyNames.ts';

/** Each sign of a name, and what stands for it where the sign cannot be typed or printed. */
const STAND_INS: Readonly<Record<string, readonly string[]>> = {
  Σ: ['SIGMA', 'SUM', 'S', '∑', '&'],
  '≠': ['#', '!=', '<>'],
  '<=': ['≤'],
  '>=': ['≥'],
  '↑': ['**', '↗'],
  '*': ['×', '•', '·'],
  '/': ['÷'],
};

/** Most are the HP-42S's and Free42's, and the rest are how forums write the keys. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  'ENTER↑': ['ENTER'],
  RDN: ['R↓', 'Rv'],
  'E↑X': ['EXP'],
  SQRT: ['√', '√x'],
  'X<>Y': ['x:y', 'x⇄y', 'x↔y'],
  GTO: ['GOTO'],
  'R↑': ['RUP'],
  INT: ['IP'],
  FRC: ['FP', 'FRAC'],
  CHS: ['+/-'],
  FACT: ['N!'],
  PI: ['π'],
  'X↑2': ['X²'],
  STOP: ['R/S'],
  'ST+': ['STO+'],
  'ST-': ['STO-'],
  'ST*': ['STO*'],
  'ST/': ['STO/'],
  'P-R': ['→REC', 'P→R'],
  'R-P': ['→POL', 'R→P'],
  'D-R': ['→RAD', 'D→R'],
  'R-D': ['→DEG', 'R→D'],
  HMS: ['→HMS'],
  HR: ['→HR'],
  OCT: ['→OCT'],
  DEC: ['→DEC'],
};

const withStandIns = (name: string): string[] =>
  Object.entries(STAND_INS).flatMap(([sign, standIns]) =>
    name.includes(sign) ? standIns.map((standIn) => name.replace(sign, standIn)) : [],
  );

export const spellings = (name: string): string[] =>
  [name, ...(OTHER_NAMES[name] ?? [])].flatMap((one) => [one, ...withStandIns(one)]);

type Spellings = ReadonlyMap<string, Definition>;

/** Of two functions with one spelling, the later counts. */
const bySpelling = (functions: readonly Definition[]): Spellings =>
  new Map(
    functions.flatMap((definition) =>
      spellings(definition.name).map((spelling) => [fold(spelling), definition] as const),
    ),
  );

const BUILT_IN = bySpelling(FUNCTIONS);

/** A function of the CX itself. */
export const functionCalled = (word: string): Definition | undefined =>
  BUILT_IN.get(fold(word).replace('->', '→'));

const OF_PRINTER = bySpelling(withoutHeadings(PRINTER));

/** The printer's functions are known by name even while it is not attached. */
export const printerFunctionCalled = (word: string): Definition | undefined =>
  OF_PRINTER.get(fold(word));

/** Memoized, since reading a listing looks up every one of its words. */
const namesIn = memoize(
  (module: Module): Spellings =>
    new Map(
      withoutHeadings(module)
        .reverse()
        .map((it) => [fold(it.name), it]),
    ),
);

/** The function of the first module in the slots that has one of this name. */
export function moduleFunctionCalled(slots: Slots, word: string): Definition | undefined {
  for (const module of slots) {
    const found = module && namesIn(module).get(fold(word));
    if (found) return found;
  }
  return undefined;
}
