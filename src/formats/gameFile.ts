/** A game as a file: our JSON, or a key script that somebody typed. */
import type { Log } from '../match/game.ts';
import { expectKind, FORMATS } from './fileKind.ts';
import { LOG_FIELDS, storeLog } from './gameSchema.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { check, fields, versionUpTo } from './schema.ts';
import { makeJson } from './stored/json.ts';

const VERSION = 2;

const GameFileSchema = fields({ version: versionUpTo(VERSION), ...LOG_FIELDS });

export const makeGameFile = (log: Log, indent?: number): string =>
  makeJson({ format: FORMATS.game, version: VERSION, ...storeLog(log) }, indent);

/** Takes the file's JSON, which the archive and `parseGameFile` each read in their own way. */
export function logInGameFile(json: unknown): Log {
  expectKind('game', json);
  const { setup, seed, events } = check(GameFileSchema, json);
  refuseOver(LIMITS.events, events.length, 'keys');
  return { setup, seed, events };
}
