/** A finished game's scores. */
import * as v from 'valibot';
import type { GameRecord } from '../match/records.ts';
import type { Log } from '../match/table.ts';
import {
  between,
  ExclusionsSchema,
  IdSchema,
  LogSchema,
  NameSchema,
  SetupSchema,
  TimeSchema,
} from './gameSchema.ts';
import { check, makeJson, parseJson, VERSION, VersionSchema } from './json.ts';

export const RecordSchema = v.object({
  id: IdSchema,
  finishedAt: TimeSchema,
  rules: SetupSchema.entries.rules,
  dice: SetupSchema.entries.dice,
  seed: LogSchema.entries.seed,
  results: v.array(
    v.object({
      name: NameSchema,
      score: between(0, 99_999),
      won: v.boolean(),
      exclusions: ExclusionsSchema,
    }),
  ),
});

const StoredSchema = v.object({ version: VersionSchema, record: RecordSchema });

export const parseRecord = (text: string): GameRecord =>
  check(StoredSchema, parseJson(text)).record;

export const makeRecord = (record: GameRecord): string => makeJson({ version: VERSION, record });

export interface FinishedGame {
  readonly record: GameRecord;
  /** Null when it was damaged: the score stands without it. */
  readonly log: Log | null;
}

export interface Archive {
  readonly games: readonly FinishedGame[];
  readonly seeds: Readonly<Record<string, string>>;
}
