/** The mirror is a copy of localStorage in IndexedDB. Its head says which state it is a copy of. */
import * as v from 'valibot';
import { check, fields, versionUpTo } from '../schema.ts';
import { makeJson, parseStored } from './json.ts';

const VERSION = 1;

export interface MirrorHead {
  /** How many writes the store had seen. */
  readonly revision: number;
  /** A digest of the store as it was before it had a revision. */
  readonly origin: string;
}

const HeadSchema = fields({
  version: versionUpTo(VERSION),
  revision: v.number(),
  origin: v.string(),
});

export const makeMirrorHead = (head: MirrorHead): string => makeJson({ version: VERSION, ...head });

export function parseMirrorHead(text: string): MirrorHead {
  const { revision, origin } = check(HeadSchema, parseStored(text));
  return { revision, origin };
}
