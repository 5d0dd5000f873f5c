/**
 * The calculator and its game, as continuous memory holds them. A save is written at every key, so it
 * only names the modules in the ports, which are stored apart.
 */
import * as v from 'valibot';
import { atRest, awaitsKey, runsProgram } from '../../hp41/calculator.ts';
import type { Module } from '../../hp41/module.ts';
import { portsOf, withPorts } from '../../hp41/modules/plugging.ts';
import type { Calculator } from '../../hp41/state.ts';
import type { Desk } from '../../match/desk.ts';
import { deskWith } from '../../match/ownRegisters.ts';
import { TimeSchema } from '../gameSchema.ts';
import { check, fields, versionUpTo, word } from '../schema.ts';
import { CalculatorSchema } from './calculatorSchema.ts';
import { DeskSchema, storeDesk, Version2DeskSchema } from './deskSchema.ts';
import { Version1DeskSchema } from './deskVersion1.ts';
import { makeJson, parseStored } from './json.ts';
import { moduleId } from './module.ts';

const VERSION = 3;

export interface Save {
  /** Its calculator is stopped. */
  readonly desk: Desk;
  /**
   * What the calculator was doing when it was saved, so that other tabs can show a running program.
   */
  readonly activity: Calculator['activity'];
  /** Only version 1 has a date. */
  readonly savedAt?: number;
}

const HeadSchema = fields({ version: versionUpTo(VERSION) });
const Version1Schema = fields({ savedAt: TimeSchema, table: Version1DeskSchema });
const ActivitySchema = word(['stopped', 'running', 'pausing']);
const Version2Schema = fields({ desk: Version2DeskSchema, activity: ActivitySchema });
const SaveSchema = fields({ desk: DeskSchema, activity: ActivitySchema });
const ModulesSchema = fields({ modules: v.optional(v.array(v.nullable(v.string())), []) });

/** Gives null for a module that cannot be found or read. Its port is then empty. */
export type FindModule = (id: string) => Module | null;

/**
 * A mode, such as a catalog or GETKEY's wait, is not stored, so a program in one is saved as stopped.
 * A program that waits for a key is instead put back on that line, to wait again in the next tab.
 */
function withoutMode(calculator: Calculator): Calculator {
  if (calculator.input.kind !== 'mode') return calculator;
  const waitsInProgram = awaitsKey(calculator) && runsProgram(calculator);
  return waitsInProgram
    ? { ...calculator, pointer: calculator.pointer - 1 }
    : { ...calculator, activity: 'stopped' };
}

export function makeSave(whole: Desk): string {
  const calculator = withoutMode(whole.calculator);
  const { activity } = calculator;
  const modules = portsOf(calculator).map((module) => module && moduleId(module));
  const desk = storeDesk({ ...whole, calculator: withPorts(calculator, []) });
  return makeJson({ version: VERSION, activity, desk, ...(modules.some(Boolean) && { modules }) });
}

const withModules = (calculator: Calculator, json: unknown, find: FindModule): Calculator =>
  withPorts(
    calculator,
    check(ModulesSchema, json).modules.map((id) => (id === null ? null : find(id))),
  );

export function parseSave(text: string, findModule: FindModule = () => null): Save {
  const json = parseStored(text);
  const { version } = check(HeadSchema, json);
  if (version > 1) {
    const { desk, activity } = check(version === 2 ? Version2Schema : SaveSchema, json);
    return {
      desk: { ...desk, calculator: withModules(desk.calculator, json, findModule) },
      activity,
    };
  }
  const { savedAt, table } = check(Version1Schema, json);
  return { desk: table, activity: 'stopped', savedAt };
}

/** The calculator alone, from a save whose game is damaged. */
export function salvage(text: string, findModule: FindModule): Desk | null {
  try {
    const json = parseStored(text);
    const alone = fields({ calculator: CalculatorSchema });
    const { calculator } =
      check(HeadSchema, json).version === 1
        ? check(fields({ table: alone }), json).table
        : check(fields({ desk: alone }), json).desk;
    return deskWith(atRest(withModules(calculator, json, findModule)));
  } catch {
    return null;
  }
}
