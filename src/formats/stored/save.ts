/** The calculator and its game, as continuous memory holds them. */
import { atRest } from '../../hp41/calculator.ts';
import type { Calculator } from '../../hp41/state.ts';
import type { Desk } from '../../match/desk.ts';
import { CalculatorSchema } from './calculatorSchema.ts';
import { DeskSchema, storeDesk } from './deskSchema.ts';
import { Version1DeskSchema } from './deskVersion1.ts';
import { TimeSchema } from '../gameSchema.ts';
import { check, fields, versionUpTo, word } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

const VERSION = 2;

export interface Save {
  /** Its calculator is stopped. */
  readonly desk: Desk;
  /** What that was doing, for the tabs that are open meanwhile. */
  readonly activity: Calculator['activity'];
  /** Only version 1 has a date. */
  readonly savedAt?: number;
}

const HeadSchema = fields({ version: versionUpTo(VERSION) });
const Version1Schema = fields({ savedAt: TimeSchema, table: Version1DeskSchema });
const SaveSchema = fields({ desk: DeskSchema, activity: word(['stopped', 'running', 'pausing']) });

export function makeSave(desk: Desk): string {
  // A mode, such as the wait for a key, is not stored, and a program cannot go on without it.
  const activity = desk.calculator.input.kind === 'mode' ? 'stopped' : desk.calculator.activity;
  return makeJson({ version: VERSION, activity, desk: storeDesk(desk) });
}

export function parseSave(text: string): Save {
  const json = parseStored(text);
  if (check(HeadSchema, json).version > 1) return check(SaveSchema, json);
  const { savedAt, table } = check(Version1Schema, json);
  return { desk: table, activity: 'stopped', savedAt };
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
