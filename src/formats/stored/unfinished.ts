/** What a person is in the middle of, kept so that a reload does not end it. */
import * as v from 'valibot';
import { check, fields, versionUpTo } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

const VERSION = 1;

/** A listing that is being typed or pasted. */
export interface ProgramDraft {
  readonly text: string;
  /** The listing of the program that it will replace, as that stood when editing began. */
  readonly original: string | null;
}

/** The seats of one game that have switched the hint on. */
export interface HintedSeats {
  readonly game: string;
  readonly seats: readonly number[];
}

const version = versionUpTo(VERSION);
const DraftSchema = fields({ version, text: v.string(), original: v.nullable(v.string()) });
const HintedSchema = fields({ version, game: v.string(), seats: v.array(v.number()) });

export const makeUnfinished = (value: ProgramDraft | HintedSeats): string =>
  makeJson({ version: VERSION, ...value });

export function parseProgramDraft(stored: string): ProgramDraft {
  const { text, original } = check(DraftSchema, parseStored(stored));
  return { text, original };
}

export function parseHintedSeats(stored: string): HintedSeats {
  const { game, seats } = check(HintedSchema, parseStored(stored));
  return { game, seats };
}
