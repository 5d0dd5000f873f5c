/** A game as a file: our JSON, or a key script that somebody typed. */
import * as v from 'valibot';
import { parseScript } from './keyScript.ts';
import { recordingOf, type Recording } from '../match/history.ts';
import type { Log, Setup } from '../match/table.ts';
import { checkTyped } from './forgive.ts';
import { LogSchema } from './gameSchema.ts';
import { makeJson, parseJson, VERSION, VersionSchema } from './json.ts';
import { LIMITS, refuseOver } from './limits.ts';

const FORMAT = 'hp41-yams game';

const GameFileSchema = v.object({
  format: v.literal(FORMAT, `must be "${FORMAT}"`),
  version: VersionSchema,
  ...LogSchema.entries,
});

export const makeGameFile = (log: Log, indent?: number): string =>
  makeJson({ format: FORMAT, version: VERSION, ...log }, indent);

export function parseGameFile(text: string): Log {
  refuseOver(LIMITS.fileBytes, text.length, 'the game');
  const { setup, seed, events } = checkTyped(GameFileSchema, parseJson(text));
  refuseOver(LIMITS.events, events.length, 'the game', 'keys');
  return { setup, seed, events };
}

/** A script has no rules of its own, so it is played under `setup`. */
export function parseRecording(text: string, setup: Setup): Recording {
  if (text.trimStart().startsWith('{')) return recordingOf(parseGameFile(text));
  const events = parseScript(text);
  if (events.length === 0) throw new SyntaxError('there are no keys to press');
  refuseOver(LIMITS.events, events.length, 'the script', 'keys');
  return { setup, events };
}
