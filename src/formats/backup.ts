/** Everything in one file. Reading checks all of it before anything is changed. */
import * as v from 'valibot';
import type { Desk } from '../match/desk.ts';
import type { Duel } from '../match/duel.ts';
import type { SetAside } from '../match/setAside.ts';
import { refuse } from '../text/problem.ts';
import { DeskSchema, storeDesk, Version2DeskSchema } from './stored/deskSchema.ts';
import { Version1DeskSchema } from './stored/deskVersion1.ts';
import { DuelSchema, storeDuel } from './stored/duel.ts';
import { expectKind, FORMATS } from './fileKind.ts';
import { IdSchema, LogSchema, storeLog, withLoadedDice } from './gameSchema.ts';
import { GradingSchema, storeGrading } from './stored/grading.ts';
import { parseJson } from './json.ts';
import { LIMITS, refuseOver } from './limits.ts';
import {
  RecordSchema,
  storeRecord,
  withSeatsFrom,
  type Archive,
  type FinishedGame,
} from './stored/record.ts';
import { check, dictionary, fields, versionUpTo } from './schema.ts';
import { makeSettings, parseSettings, type Settings } from './stored/settings.ts';
import { SetAsideSchema, storeSetAside, splitDesk } from './stored/setAside.ts';
import { makeJson } from './stored/json.ts';

const VERSION = 3;

export interface Backup extends Archive {
  readonly settings: Settings;
  readonly desk: Desk;
  /** Newest first. */
  readonly setAside: readonly SetAside[];
  readonly duels: readonly Duel[];
}

const SharedSchema = fields({
  version: versionUpTo(VERSION),
  settings: v.unknown(),
  games: v.array(
    fields({
      record: RecordSchema,
      log: v.nullable(LogSchema),
      grading: v.optional(GradingSchema),
    }),
  ),
  seeds: dictionary(IdSchema, IdSchema),
  duels: v.optional(v.array(DuelSchema), []),
});

const DesksSchema = fields({ desk: DeskSchema, setAside: v.array(SetAsideSchema) });

const Version2DesksSchema = v.pipe(
  fields({ desk: Version2DeskSchema, shelf: v.array(SetAsideSchema) }),
  v.transform(({ desk, shelf }) => ({ desk, setAside: shelf })),
);

const Version1DesksSchema = v.pipe(
  fields({ table: Version1DeskSchema, shelf: v.array(Version1DeskSchema) }),
  v.transform(({ table, shelf }) => ({
    desk: table,
    setAside: shelf
      .flatMap((desk) => splitDesk(desk, table))
      .map((it) => ({ ...it, savedAt: null })),
  })),
);

export const makeBackup = ({ settings, desk, setAside, games, seeds, duels }: Backup): string =>
  makeJson({
    format: FORMATS.backup,
    version: VERSION,
    settings: makeSettings(settings),
    desk: storeDesk(desk),
    setAside: setAside.map(storeSetAside),
    games: games.map(({ record, log, grading }) => ({
      record: storeRecord(record),
      log: log && storeLog(log),
      grading: grading && storeGrading(grading),
    })),
    seeds,
    duels: duels.map(storeDuel),
  });

/** Version 1 listed its games in no order, and the duplicate dice of version 2 were loaded. */
function upgradeGames(games: readonly FinishedGame[], version: number): readonly FinishedGame[] {
  if (version > 2) return games;
  if (version === 2) return games.map((it) => ({ ...it, record: withLoadedDice(it.record) }));
  return games
    .map(({ record, log }) => ({ record: withSeatsFrom(log, record), log }))
    .sort((a, b) => a.record.finishedAt - b.record.finishedAt);
}

export function parseBackup(text: string): Backup {
  refuseOver(LIMITS.backupBytes, text.length, 'file');
  const json = parseJson(text);
  expectKind('backup', json);
  const { version, games, seeds, duels, ...file } = check(SharedSchema, json);
  const desks = check([Version1DesksSchema, Version2DesksSchema][version - 1] ?? DesksSchema, json);
  const { settings, error } = parseSettings(() => file.settings);
  if (error) refuse((say) => say.at('settings', error.phrase(say)));
  return { settings, ...desks, games: upgradeGames(games, version), seeds, duels };
}
