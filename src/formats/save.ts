/** The calculator and its game, as continuous memory holds them. */
import { atRest } from '../hp41/calculator.ts';
import type { Desk } from '../match/desk.ts';
import { CalculatorSchema } from './calculatorSchema.ts';
import { DeskSchema, storeDesk } from './deskSchema.ts';
import { Version1DeskSchema } from './deskVersion1.ts';
import { TimeSchema } from './gameSchema.ts';
import { check, fields, versionUpTo } from './schema.ts';
import { makeJson, parseStored } from './stored.ts';

const VERSION = 2;

const HeadSchema = fields({ version: versionUpTo(VERSION), savedAt: TimeSchema });

export const makeSave = (desk: Desk, savedAt: number): string =>
  makeJson({ version: VERSION, savedAt, desk: storeDesk(desk) });

export function parseSave(text: string): { savedAt: number; desk: Desk } {
  const json = parseStored(text);
  const { version, savedAt } = check(HeadSchema, json);
  if (version === 1)
    return { savedAt, desk: check(fields({ table: Version1DeskSchema }), json).table };
  return { savedAt, ...check(fields({ desk: DeskSchema }), json) };
}

/** The calculator alone, from a save whose game is damaged. */
export function salvage(text: string): Desk | null {
  try {
    const json = parseStored(text);
    const alone = fields({ calculator: CalculatorSchema });
    const { calculator } =
      check(HeadSchema, json).version === 1
        ? check(fields({ table: alone }), json).table
        : check(fields({ desk: alone }), json).desk;
    return { calculator: atRest(calculator), game: null };
  } catch {
    return null;
  }
}
