/** A finished game's scores. */
import * as v from 'valibot';
import { spellValue } from '../../hp41/value.ts';
import type { Log, PlayerName, Seat } from '../../match/game.ts';
import type { Grading } from '../../match/losses.ts';
import { playedBy, type GameRecord } from '../../match/records.ts';
import { LEVELS } from '../../solver/levels.ts';
import {
  ExclusionsSchema,
  IdSchema,
  NameSchema,
  RevisionsSchema,
  ScoreSchema,
  TERMS_FIELDS,
  TimeSchema,
  withLoadedDice,
} from '../gameSchema.ts';
import { check, fields, versionUpTo, word } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

/** From version 3, duplicate dice are sound. */
const VERSION = 3;

export const RecordSchema = fields({
  id: IdSchema,
  revisions: RevisionsSchema,
  finishedAt: TimeSchema,
  ...TERMS_FIELDS,
  results: v.array(
    fields({
      name: NameSchema,
      score: ScoreSchema,
      isComputer: v.optional(v.boolean(), false),
      level: v.optional(word(LEVELS)),
      won: v.boolean(),
      exclusions: ExclusionsSchema,
    }),
  ),
});

const StoredSchema = fields({ version: versionUpTo(VERSION), record: RecordSchema });

export function parseRecord(text: string): { record: GameRecord; lacksSeats: boolean } {
  const { version, record } = check(StoredSchema, parseStored(text));
  const lacksLevel = record.results.some(({ isComputer, level }) => isComputer && !level);
  return {
    record: version < 3 ? withLoadedDice(record) : record,
    lacksSeats: version === 1 || lacksLevel,
  };
}

/** Older records do not say which seats the computer had, or at what level. The game's log does. */
export function withSeatsFrom(log: Log | null, record: GameRecord): GameRecord {
  if (!log) return record;
  const seatOf = (name: PlayerName): Seat | undefined =>
    log.setup.seats.find((seat) => seat.name === name);
  return {
    ...record,
    results: record.results.map((it) => ({ ...it, ...playedBy(seatOf(it.name)) })),
  };
}

export const storeRecord = (record: GameRecord): object => ({
  ...record,
  seed: spellValue(record.seed),
});

export const makeRecord = (record: GameRecord): string =>
  makeJson({ version: VERSION, record: storeRecord(record) });

export interface FinishedGame {
  readonly record: GameRecord;
  /** Null if the stored log cannot be read. The record still counts. */
  readonly log: Log | null;
  readonly grading?: Grading;
}

export interface Archive {
  /** Oldest first. */
  readonly games: readonly FinishedGame[];
  readonly seeds: Readonly<Record<string, string>>;
}
