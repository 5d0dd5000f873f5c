/** What each person's moves gave away in one finished game. */
import * as v from 'valibot';
import type { Grading } from '../../match/grading.ts';
import { IdSchema, NameSchema } from '../gameSchema.ts';
import { between, check, fields, versionUpTo, type Schema } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

const VERSION = 1;

const LossSchema = fields({
  move: between(0, 999),
  box: IdSchema,
  points: v.pipe(v.number(), v.minValue(0), v.maxValue(99_999)),
  isLearned: v.boolean(),
});

export const GradingSchema: Schema<Grading> = v.pipe(
  fields({
    version: versionUpTo(VERSION),
    people: v.array(fields({ name: NameSchema, losses: v.array(LossSchema) })),
  }),
  v.transform(({ people }) => people),
);

export const storeGrading = (people: Grading): object => ({ version: VERSION, people });

export const parseGrading = (text: string): Grading => check(GradingSchema, parseStored(text));

export const makeGrading = (grading: Grading): string => makeJson(storeGrading(grading));
