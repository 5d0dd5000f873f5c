/** House rules as they were left in the editor. They may have any fault that it can show. */
import * as v from 'valibot';
import type { Rules } from '../../game/rules.ts';
import { COUNTED_DICE, NEEDS } from '../../game/scoring.ts';
import type { HouseRules } from '../../variants/house.ts';
import { plainRules } from '../../variants/ruleSets.ts';
import { RulesSchema } from '../gameSchema.ts';
import { check, fields, versionUpTo, word } from '../schema.ts';
import { parseStored } from './json.ts';

const VERSION = 1;

export interface UnsavedRules {
  /** The rules that they will replace, or null if they are new. */
  readonly edited: Rules | null;
  readonly name: string;
  /** The rule set that they now start from. */
  readonly origin: Rules;
  /** One for each rule set that was started from and then changed. */
  readonly drafts: readonly { readonly origin: Rules; readonly house: HouseRules }[];
}

const DraftSchema = fields({
  version: v.number(),
  name: v.string(),
  bonus: v.optional(
    fields({ from: v.number(), points: v.number(), perPointOver: v.optional(v.number()) }),
  ),
  fiveAlikeAgain: v.optional(v.number()),
  boxes: v.array(
    fields({
      letter: v.string(),
      name: v.optional(v.string()),
      needs: word(NEEDS),
      points: v.number(),
      dice: word(COUNTED_DICE),
    }),
  ),
});

const StoredSchema = fields({
  version: versionUpTo(VERSION),
  unsaved: v.array(
    fields({
      edited: v.nullable(RulesSchema),
      name: v.string(),
      origin: RulesSchema,
      drafts: v.array(fields({ origin: RulesSchema, house: DraftSchema })),
    }),
  ),
});

export const makeUnsavedRules = (all: readonly UnsavedRules[]): string =>
  JSON.stringify({
    version: VERSION,
    unsaved: all.map(({ edited, name, origin, drafts }) => ({
      edited: edited && plainRules(edited),
      name,
      origin: plainRules(origin),
      drafts: drafts.map((draft) => ({ ...draft, origin: plainRules(draft.origin) })),
    })),
  });

export const parseUnsavedRules = (stored: string): { unsaved: readonly UnsavedRules[] } =>
  check(StoredSchema, parseStored(stored));
