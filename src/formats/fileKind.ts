/** Our files say what they are in a field called `format`. Keymaps and house rules have none. */
import * as v from 'valibot';
import type { FileKind } from '../text/en/problems.ts';
import { refuse } from '../text/problem.ts';
import { fields, isObject, word } from './schema.ts';

export const FORMATS = { backup: 'hp41-yams backup', game: 'hp41-yams game' } as const;

const declaredKind = (json: unknown): FileKind | undefined =>
  (['backup', 'game'] as const).find((kind) =>
    v.is(fields({ format: word([FORMATS[kind]]) }), json),
  );

function kindOf(json: unknown): FileKind | undefined {
  return declaredKind(json) ?? (isObject(json) && 'boxes' in json ? 'rules' : undefined);
}

/**
 * Refuses a file of another kind by saying what it is, and not by listing the fields that it lacks.
 */
export function expectKind(wanted: FileKind, json: unknown): void {
  const found = kindOf(json);
  if (found && found !== wanted) refuse((say) => say.file.isAnother(found, wanted));
  if (!found && wanted in FORMATS) refuse((say) => say.file.isNot(wanted));
}
