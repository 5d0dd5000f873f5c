/** A finished game's scores. */
import * as v from 'valibot';
import { spellValue } from '../../hp41/value.ts';
import type { Log, PlayerName } from '../../match/game.ts';
import type { Grading } from '../../match/grading.ts';
import type { GameRecord } from '../../match/records.ts';
import {
  ExclusionsSchema,
  GeneratorSchema,
  IdSchema,
  NameSchema,
  RulesSchema,
  SeedSchema,
  TimeSchema,
} from '../gameSchema.ts';
import { between, check, fields, versionUpTo } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

const VERSION = 2;

export const RecordSchema = fields({
  id: IdSchema,
  finishedAt: TimeSchema,
  rules: RulesSchema,
  dice: GeneratorSchema,
  seed: SeedSchema,
  results: v.array(
    fields({
      name: NameSchema,
      score: between(0, 99_999),
      isComputer: v.optional(v.boolean(), false),
      won: v.boolean(),
      exclusions: ExclusionsSchema,
    }),
  ),
});

const StoredSchema = fields({ version: versionUpTo(VERSION), record: RecordSchema });

export function parseRecord(text: string): { record: GameRecord; lacksSeats: boolean } {
  const { version, record } = check(StoredSchema, parseStored(text));
  return { record, lacksSeats: version === 1 };
}

/** Version 1 did not say which seats the computer had. Only the game's log knows. */
export function withSeatsFrom(log: Log | null, record: GameRecord): GameRecord {
  if (!log) return record;
  const isComputer = (name: PlayerName): boolean =>
    log.setup.seats.some((seat) => seat.name === name && seat.level);
  return {
    ...record,
    results: record.results.map((it) => ({ ...it, isComputer: isComputer(it.name) })),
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
  /** Null when it was damaged: the score stands without it. */
  readonly log: Log | null;
  readonly grading?: Grading;
}

export interface Archive {
  /** Oldest first. */
  readonly games: readonly FinishedGame[];
  readonly seeds: Readonly<Record<string, string>>;
}
