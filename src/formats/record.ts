/** A finished game's scores. */
import * as v from 'valibot';
import { spellValue } from '../hp41/value.ts';
import type { Log } from '../match/game.ts';
import type { GameRecord } from '../match/records.ts';
import {
  ExclusionsSchema,
  GeneratorSchema,
  IdSchema,
  NameSchema,
  RulesSchema,
  SeedSchema,
  TimeSchema,
} from './gameSchema.ts';
import { between, check, fields, versionUpTo } from './schema.ts';
import { makeJson, parseStored } from './stored.ts';

const VERSION = 1;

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
      won: v.boolean(),
      exclusions: ExclusionsSchema,
    }),
  ),
});

const StoredSchema = fields({ version: versionUpTo(VERSION), record: RecordSchema });

export const parseRecord = (text: string): GameRecord =>
  check(StoredSchema, parseStored(text)).record;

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
}

export interface Archive {
  /** Oldest first. */
  readonly games: readonly FinishedGame[];
  readonly seeds: Readonly<Record<string, string>>;
}
