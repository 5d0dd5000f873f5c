/** A game as a file: our JSON, or a key script that somebody typed. */
import type { Log, Setup } from '../match/game.ts';
import { recordingOf, type Recording } from '../match/history.ts';
import { WAIT } from '../match/script.ts';
import { refuse } from '../text/problem.ts';
import { expectKind, FORMATS } from './fileKind.ts';
import { LOG_FIELDS, storeLog } from './gameSchema.ts';
import { parseJson } from './json.ts';
import { parseScript } from './keyScript.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { check, fields, versionUpTo } from './schema.ts';
import { makeJson } from './stored/json.ts';

const VERSION = 2;

const GameFileSchema = fields({ version: versionUpTo(VERSION), ...LOG_FIELDS });

export const makeGameFile = (log: Log, indent?: number): string =>
  makeJson({ format: FORMATS.game, version: VERSION, ...storeLog(log) }, indent);

export function parseGameFile(text: string): Log {
  refuseOver(LIMITS.fileBytes, text.length, 'file');
  const json = parseJson(text);
  expectKind('game', json);
  const { setup, seed, events } = check(GameFileSchema, json);
  refuseOver(LIMITS.events, events.length, 'keys');
  return { setup, seed, events };
}

/** A script has no rules of its own, so it is played under `setup`. */
export function parseRecording(text: string, setup: Setup): Recording {
  if (text.trimStart().startsWith('{')) return recordingOf(parseGameFile(text));
  const events = parseScript(text, [WAIT]);
  if (events.length === 0) refuse((say) => say.script.empty);
  refuseOver(LIMITS.events, events.length, 'keys');
  return { setup, events };
}
