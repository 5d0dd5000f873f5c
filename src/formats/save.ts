/** The calculator and its game, as continuous memory holds them. */
import { EMPTY_TABLE, type Table } from '../match/table.ts';
import { CalculatorSchema } from './calculatorSchema.ts';
import { TableSchema, TimeSchema } from './gameSchema.ts';
import { check, fields, versionUpTo } from './schema.ts';
import { makeJson, parseStored } from './stored.ts';

const VERSION = 1;

const SaveSchema = fields({
  version: versionUpTo(VERSION),
  savedAt: TimeSchema,
  table: TableSchema,
});

const SalvageSchema = fields({
  version: versionUpTo(VERSION),
  table: fields({ calculator: CalculatorSchema }),
});

export const makeSave = (table: Table, savedAt: number): string =>
  makeJson({ version: VERSION, savedAt, table });

export const parseSave = (text: string): { savedAt: number; table: Table } =>
  check(SaveSchema, parseStored(text));

/** The calculator alone, from a save whose game is damaged. */
export function salvage(text: string): Table | null {
  try {
    const { calculator } = check(SalvageSchema, parseStored(text)).table;
    return { ...EMPTY_TABLE, calculator: { ...calculator, running: false, message: null } };
  } catch {
    return null;
  }
}
