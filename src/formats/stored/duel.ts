/** A finished duel, with both its cards. */
import * as v from 'valibot';
import { spellValue } from '../../hp41/value.ts';
import type { Duel } from '../../match/duel.ts';
import { DuelistSchema, TERMS_FIELDS, TimeSchema, withPlayableCards } from '../gameSchema.ts';
import { check, fields, versionUpTo, type Schema } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

const VERSION = 1;

export const DuelSchema: Schema<Duel> = v.pipe(
  fields({
    version: versionUpTo(VERSION),
    terms: fields(TERMS_FIELDS),
    own: DuelistSchema,
    friend: DuelistSchema,
    finishedAt: TimeSchema,
  }),
  v.transform(({ terms, own, friend, finishedAt }): Duel => ({ terms, own, friend, finishedAt })),
  withPlayableCards(({ terms, own, friend }: Duel) => [terms, own, friend]),
);

export const storeDuel = ({ terms, own, friend, finishedAt }: Duel): object => ({
  version: VERSION,
  terms: { ...terms, seed: spellValue(terms.seed) },
  own,
  friend,
  finishedAt,
});

export const makeDuel = (duel: Duel): string => makeJson(storeDuel(duel));

export const parseDuel = (text: string): Duel => check(DuelSchema, parseStored(text));
