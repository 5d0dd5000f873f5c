/** The calculator and its game, as continuous memory holds them. */
import * as v from 'valibot';
import { EMPTY_TABLE, type Table } from '../match/table.ts';
import { CalculatorSchema } from './calculatorSchema.ts';
import { TableSchema, TimeSchema } from './gameSchema.ts';
import { check, makeJson, parseJson, VERSION, VersionSchema } from './json.ts';

const SaveSchema = v.object({ version: VersionSchema, savedAt: TimeSchema, table: TableSchema });

const SalvageSchema = v.object({
  version: VersionSchema,
  table: v.object({ calculator: CalculatorSchema }),
});

export const makeSave = (table: Table, savedAt: number): string =>
  makeJson({ version: VERSION, savedAt, table });

export const parseSave = (text: string): { savedAt: number; table: Table } =>
  check(SaveSchema, parseJson(text));

/** The calculator alone, from a save whose game is damaged. */
export function salvage(text: string): Table | null {
  try {
    const { calculator } = check(SalvageSchema, parseJson(text)).table;
    return { ...EMPTY_TABLE, calculator: { ...calculator, running: false, message: null } };
  } catch {
    return null;
  }
}
