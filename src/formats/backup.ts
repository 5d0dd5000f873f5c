/** Everything in one file. Reading checks all of it before anything is changed. */
import * as v from 'valibot';
import type { Table } from '../match/table.ts';
import { RecordSchema, type Archive } from './record.ts';
import { refuse } from '../text/problem.ts';
import { expectKind, FORMATS } from './fileKind.ts';
import { IdSchema, LogSchema, TableSchema } from './gameSchema.ts';
import { parseJson } from './json.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { check, dictionary, fields, versionUpTo } from './schema.ts';
import { makeSettings, parseSettings, type Settings } from './settings.ts';
import { makeJson } from './stored.ts';

const VERSION = 1;

export interface Backup extends Archive {
  readonly settings: Settings;
  readonly table: Table;
  readonly shelf: readonly Table[];
}

const BackupSchema = fields({
  version: versionUpTo(VERSION),
  settings: v.unknown(),
  table: TableSchema,
  shelf: v.array(TableSchema),
  games: v.array(fields({ record: RecordSchema, log: v.nullable(LogSchema) })),
  seeds: dictionary(IdSchema, IdSchema),
});

export const makeBackup = (backup: Backup): string =>
  makeJson({
    format: FORMATS.backup,
    version: VERSION,
    ...backup,
    settings: makeSettings(backup.settings),
  });

export function parseBackup(text: string): Backup {
  refuseOver(LIMITS.backupBytes, text.length, 'file');
  const json = parseJson(text);
  expectKind('backup', json);
  const { table, shelf, games, seeds, ...file } = check(BackupSchema, json);
  const { settings, error } = parseSettings(() => file.settings);
  if (error) refuse((say) => say.at('settings', error.phrase(say)));
  return { settings, table, shelf, games, seeds };
}
