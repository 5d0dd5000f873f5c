/** Every function of the CX: its name, bytes, prompt and effect. Keys, files and the help read it. */
import { withoutHeadings, type Module, type Slots } from '../module.ts';
import { EXTENDED_MODULE, modulesInOrder, TIME_MODULE } from '../modules/builtIn.ts';
import type { Definition } from '../state.ts';
import { ALPHA } from './alpha.ts';
import { ANGLES } from './angles.ts';
import { CONTROL } from './control.ts';
import { EDITING } from './editing.ts';
import { JUMPS } from './jumps.ts';
import { MATHEMATICS } from './mathematics.ts';
import { REGISTERS } from './registers.ts';
import { STATISTICS } from './statistics.ts';
import { TESTS } from './tests.ts';

export const FUNCTIONS: readonly Definition[] = [
  MATHEMATICS,
  ANGLES,
  REGISTERS,
  STATISTICS,
  TESTS,
  ALPHA,
  CONTROL,
  JUMPS,
  EDITING,
  withoutHeadings(EXTENDED_MODULE),
  withoutHeadings(TIME_MODULE),
].flat();

export const FUNCTIONS_BY_NAME: ReadonlyMap<string, Definition> = new Map(
  FUNCTIONS.map((definition) => [definition.name, definition]),
);

export const FUNCTIONS_BY_CODE: ReadonlyMap<number | null, Definition> = new Map(
  FUNCTIONS.filter(({ code }) => code !== null).map((definition) => [definition.code, definition]),
);

type Table = ReadonlyMap<string, Definition>;

/** Every input asks for this table, and the modules seldom change. */
let latest: { readonly slots: Slots; readonly hosted?: Module; readonly table: Table } | undefined;

/** The function for each name. A module's function hides a basic one, and one in a later module. */
export function functionsByName(slots: Slots, hosted?: Module): Table {
  if (latest?.slots !== slots || latest.hosted !== hosted) {
    const searched = [...modulesInOrder(slots, hosted).flatMap(withoutHeadings), ...FUNCTIONS];
    latest = { slots, hosted, table: new Map(searched.reverse().map((it) => [it.name, it])) };
  }
  return latest.table;
}
