/** Something that has happened to a game, and that the records have yet to follow. */
import * as v from 'valibot';
import type { Game } from '../../match/game.ts';
import { TimeSchema } from '../gameSchema.ts';
import { LIMITS } from '../limits.ts';
import { check, fields, versionUpTo, word } from '../schema.ts';
import { GameSchema, gameThatIs, storeGame } from './deskSchema.ts';
import { makeJson, parseStored } from './json.ts';
import type { Numbered } from './setAside.ts';

const VERSION = 2;

/**
 * A game that is over. It gets a record, or its record is brought up to date. If that record was
 * deleted, a `revised` game leaves it deleted.
 */
export interface Ending {
  readonly kind: 'finished' | 'revised';
  readonly game: Game;
  /** The date of its record, unless it has one already. */
  readonly finishedAt: number;
}

/** The game is being played after a take-back, so the record of an earlier ending goes. */
interface Reopening {
  readonly kind: 'reopened';
  readonly game: Game;
}

export type RecordUpdate = Ending | Reopening;

const HeadSchema = fields({ version: versionUpTo(VERSION), ordinal: v.number() });
const UpdateSchema = v.union([
  fields({ kind: word(['finished', 'revised']), game: gameThatIs('over'), finishedAt: TimeSchema }),
  fields({ kind: word(['reopened']), game: gameThatIs('paused') }),
]);

/** Version 1 told the kinds apart by the game's stage, and noted no revision for a take-back. */
function upgrade(json: unknown): RecordUpdate {
  const { stage } = check(fields({ game: GameSchema }), json).game;
  if (stage.kind === 'over')
    return {
      kind: 'revised',
      ...check(fields({ game: gameThatIs('over'), finishedAt: TimeSchema }), json),
    };
  const { game } = check(fields({ game: gameThatIs('paused') }), json);
  const revisions = [{ had: LIMITS.events, kept: game.log.events.length }];
  return { kind: 'reopened', game: { ...game, revisions } };
}

export const makeRecordUpdate = (update: RecordUpdate, ordinal: number): string =>
  makeJson({ version: VERSION, ordinal, ...update, game: storeGame(update.game) });

export function parseRecordUpdate(text: string): RecordUpdate & Numbered {
  const json = parseStored(text);
  const { version, ordinal } = check(HeadSchema, json);
  return { ordinal, ...(version === 1 ? upgrade(json) : check(UpdateSchema, json)) };
}
