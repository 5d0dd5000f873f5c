/** Reads what a person brings to be replayed: a game file, or a key script. */
import type { Log, Setup } from '../match/game.ts';
import { recordingOf, type Recording } from '../match/history.ts';
import { WAIT } from '../match/script.ts';
import { refuse } from '../text/problem.ts';
import { logInGameFile } from './gameFile.ts';
import { parseJson } from './json.ts';
import { parseScript } from './keyScript.ts';
import { LIMITS, refuseOver } from './limits.ts';

export function parseGameFile(text: string): Log {
  refuseOver(LIMITS.fileBytes, text.length, 'file');
  return logInGameFile(parseJson(text));
}

/** A brace, or a comment. No key script begins with either. */
const START_OF_JSON = /^\s*(\{|\/[/*])/;

/** A script has no rules of its own, so it is played under `setup`. */
export function parseRecording(text: string, setup: Setup): Recording {
  if (START_OF_JSON.test(text)) return recordingOf(parseGameFile(text));
  const events = parseScript(text, [WAIT]);
  if (events.length === 0) refuse((say) => say.script.empty);
  refuseOver(LIMITS.events, events.length, 'keys');
  return { setup, events };
}
