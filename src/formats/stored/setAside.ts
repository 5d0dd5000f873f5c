/** What is set aside: an unfinished game, a whole calculator, or values that were in registers. */
import * as v from 'valibot';
import { digestOf } from '../../digest.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import { portsOf, withPorts } from '../../hp41/modules/plugging.ts';
import { CLEARED, type Calculator } from '../../hp41/state.ts';
import { spellValue, type Value } from '../../hp41/value.ts';
import type { Desk } from '../../match/desk.ts';
import { calculatorOn, gameOn, type Contents, type SetAside } from '../../match/setAside.ts';
import { SEED } from '../../yams/layout.ts';
import { CalculatorSchema, storeCalculator } from './calculatorSchema.ts';
import { gameThatIs, RegistersSchema, storeGame } from './deskSchema.ts';
import { RegisterValuesSchema, TimeSchema } from '../gameSchema.ts';
import { check, fields, versionUpTo, type Schema } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

const VERSION = 2;

/** An entry's place in its list in localStorage. Later entries have higher numbers. */
export interface Numbered {
  readonly ordinal: number;
}

const savedAt = v.nullable(TimeSchema);
const HeadSchema = fields({ version: versionUpTo(VERSION), ordinal: v.number() });
const GameEntry = fields({
  savedAt,
  game: gameThatIs('paused'),
  edited: v.nullable(RegistersSchema),
});
const CalculatorEntry = fields({ savedAt, calculator: CalculatorSchema });
const ValuesSchema = v.pipe(
  RegisterValuesSchema,
  // An object lists "10" before "05".
  v.transform((values) =>
    Object.entries(values).sort(([one], [other]) => Number(one) - Number(other)),
  ),
  v.transform((entries) => new Map(entries.map(([register, value]) => [Number(register), value]))),
);
const ValuesEntry = fields({
  savedAt,
  values: v.pipe(ValuesSchema, v.minSize(1)),
  others: ValuesSchema,
});

const storeValues = (values: ReadonlyMap<number, Value>): object =>
  Object.fromEntries([...values].map(([at, value]) => [twoDigits(at), spellValue(value)]));

const has = (name: string, json: unknown): boolean =>
  v.is(fields({ [name]: v.nonNullish(v.unknown()) }), json);

export const SetAsideSchema: Schema<SetAside> = v.lazy((json) => {
  if (has('game', json)) return GameEntry;
  return has('values', json) ? ValuesEntry : CalculatorEntry;
});

function storeContents(contents: Contents): object {
  if ('game' in contents)
    return { game: storeGame(contents.game), edited: contents.edited?.map(spellValue) ?? null };
  if ('calculator' in contents) return { calculator: storeCalculator(contents.calculator) };
  return { values: storeValues(contents.values), others: storeValues(contents.others) };
}

export const storeSetAside = (item: SetAside): object => ({
  savedAt: item.savedAt,
  ...storeContents(item),
});

export const makeSetAside = (item: SetAside, ordinal: number): string =>
  makeJson({ version: VERSION, ordinal, ...storeSetAside(item) });

export function parseSetAside(text: string): SetAside & Numbered {
  const json = parseStored(text);
  return { ordinal: check(HeadSchema, json).ordinal, ...check(SetAsideSchema, json) };
}

/** A calculator with only its owner's work: no stack, flags or other state that mere use changes. */
function workIn(calculator: Calculator): Calculator {
  const { lines, files, assignments, labelKeys, registers, timer } = calculator;
  const inUse = registers.slice(SEED + 1, registers.findLastIndex((value) => value !== 0) + 1);
  const work = { lines, files, assignments, labelKeys, registers: inUse };
  return withPorts(
    { ...CLEARED, ...work, timer: { ...CLEARED.timer, alarms: timer.alarms } },
    portsOf(calculator),
  );
}

/**
 * A game has its own id. Values and calculators get a digest, so that equal ones are kept only
 * once.
 */
export function idOf(contents: Contents): string {
  if ('game' in contents) return contents.game.id;
  if ('values' in contents) return digestOf(makeJson(storeValues(contents.values)));
  return digestOf(makeJson(storeCalculator(workIn(contents.calculator))));
}

/**
 * What to set aside of a desk of version 1: its game, and its calculator unless `kept` has the
 * same.
 */
export function splitDesk(desk: Desk, kept: Desk): Contents[] {
  const game = gameOn(desk);
  const own = { calculator: calculatorOn(desk) };
  const isCopy = idOf(own) === idOf({ calculator: calculatorOn(kept) });
  return [...(game ? [game] : []), ...(isCopy ? [] : [own])];
}
