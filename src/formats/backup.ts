/** Everything in one file. Reading checks all of it before anything is changed. */
import * as v from 'valibot';
import type { Table } from '../match/table.ts';
import { RecordSchema, type Archive } from './record.ts';
import { checkTyped } from './forgive.ts';
import { IdSchema, LogSchema, TableSchema } from './gameSchema.ts';
import { makeJson, parseJson, VERSION, VersionSchema } from './json.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { makeSettings, parseSettings, SettingsSchema, type Settings } from './settings.ts';

const FORMAT = 'hp41-yams backup';

export interface Backup extends Archive {
  readonly settings: Settings;
  readonly table: Table;
  readonly shelf: readonly Table[];
}

const BackupSchema = v.object({
  format: v.literal(FORMAT, `must be "${FORMAT}"`),
  version: VersionSchema,
  settings: SettingsSchema,
  table: TableSchema,
  shelf: v.array(TableSchema),
  games: v.array(v.object({ record: RecordSchema, log: v.nullable(LogSchema) })),
  seeds: v.record(IdSchema, IdSchema),
});

export const makeBackup = (backup: Backup): string =>
  makeJson({
    format: FORMAT,
    version: VERSION,
    ...backup,
    settings: makeSettings(backup.settings),
  });

export function parseBackup(text: string): Backup {
  refuseOver(LIMITS.backupBytes, text.length, 'the file');
  const { table, shelf, games, seeds, ...file } = checkTyped(BackupSchema, parseJson(text));
  const { settings, problem } = parseSettings(() => file.settings);
  if (problem) throw new SyntaxError(`settings: ${problem.replace(/^Ignored /, '')}`);
  return { settings, table, shelf, games, seeds };
}
