/** Games and challenges as the part of an address after #, which no server ever sees. */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { plainNumber } from '../hp41/numberText.ts';
import type { Challenge, SentChallenge } from '../match/challenge.ts';
import { MOST_SEATS, type Log } from '../match/game.ts';
import { InputError, reading } from '../text/problem.ts';
import { makeGameFile } from './gameFile.ts';
import {
  ChallengerSchema,
  DuelistSchema,
  GeneratorSchema,
  ScoreSchema,
  TERMS_FIELDS,
  withLoadedDice,
  withPlayableCards,
} from './gameSchema.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { parseNumber } from './number.ts';
import { OPTIONS, parseName } from './options.ts';
import { parseGameFile } from './recording.ts';
import { between, check, fields, versionUpTo, type Schema } from './schema.ts';
import { makeJson, parseStored } from './stored/json.ts';

/** From version 3, duplicate dice are sound. From version 4, a challenge is packed as a game is. */
const CHALLENGE_VERSION = 4;

/** What a sentence puts after a link, and a mail program takes for a part of it. */
const PUNCTUATION = /([.,;:!?)\]>'"»”]|%(22|27|29|3E)){1,4}$/i;

type Link = { readonly game: Log } | { readonly challenge: SentChallenge };

const SentChallengeSchema: Schema<SentChallenge> = v.pipe(
  fields({
    ...TERMS_FIELDS,
    challenger: v.optional(ChallengerSchema),
    friend: v.optional(DuelistSchema),
    answers: v.optional(DuelistSchema),
  }) as Schema<SentChallenge>,
  withPlayableCards((it: SentChallenge) => [it, it.friend, it.answers]),
);

/** Deflating adds a checksum, by which a damaged link is told, and base64url needs no escapes. */
async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

export const makeGameLink = async (log: Log): Promise<string> =>
  `#game=${await pack(makeGameFile(log))}`;

export async function makeChallengeLink(challenge: SentChallenge): Promise<string> {
  const data = await pack(makeJson({ ...challenge, seed: plainNumber(challenge.seed) }));
  return `#challenge=${CHALLENGE_VERSION}&data=${data}`;
}

/** Stops at the limit, so that a small link cannot unpack into something huge. */
async function unpack(base64: string): Promise<string> {
  // A mail program may have broken the link over lines.
  const bytes = fromBase64url(base64.replace(/\s/g, ''), { padding: 'both' });
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text += chunk.value;
    if (text.length > LIMITS.fileBytes) return reader.cancel().then(() => text);
  }
  return text;
}

const unpackField = (parameters: URLSearchParams, name: string): Promise<string> =>
  unpack(parameters.get(name) ?? '').catch((cause) => {
    throw new InputError((say) => say.game.damagedLink, { cause });
  });

/** Up to version 3, each part of a challenge is a parameter of its own. */
function parseUnpackedChallenge(parameters: URLSearchParams): Challenge {
  const field = <T>(name: string, parse: (text: string) => T): T =>
    reading(name, () => parse(parameters.get(name) ?? ''));
  const optionalField = <T>(name: string, parse: (text: string) => T): T | null =>
    parameters.get(name)?.trim() ? field(name, parse) : null;
  const name = optionalField('from', parseName);
  const score = optionalField('score', (points) => check(ScoreSchema, Number(points)));
  return {
    ...((name ?? score) !== null && { challenger: { name, score } }),
    rules: field('rules', OPTIONS.rules.parse),
    dice: field('dice', (dice) => check(GeneratorSchema, dice)),
    seed: field('seed', parseNumber),
    ...(parameters.has('seat') && {
      dealtAs: field('seat', (seat) => check(between(1, MOST_SEATS), Number(seat))) - 1,
    }),
  };
}

async function parseChallenge(parameters: URLSearchParams): Promise<SentChallenge> {
  const version = reading('challenge', () =>
    check(versionUpTo(CHALLENGE_VERSION), Number(parameters.get('challenge') || CHALLENGE_VERSION)),
  );
  if (version < 3) return withLoadedDice(parseUnpackedChallenge(parameters));
  if (version < 4) return parseUnpackedChallenge(parameters);
  return check(SentChallengeSchema, parseStored(await unpackField(parameters, 'data')));
}

/** A chat app may have escaped a link's own & and =, or put a query of its own after the link. */
function parametersOf(fragment: string): URLSearchParams {
  const text = fragment.replace(/^#/, '').replace(PUNCTUATION, '');
  // Only the first separator shows whether it did: an old link's name or rules may hold escapes too.
  const isEscaped = /^\w+(%3D|=\d+%26)/i.test(text);
  const plain = isEscaped
    ? text.replace(/%(26|3D|3F|25|2B)/gi, (escape) => decodeURIComponent(escape))
    : text;
  return new URLSearchParams(plain.replace(/\?|&amp;/g, '&'));
}

/** Null when the fragment is not one of ours. */
export async function parseLink(fragment: string): Promise<Link | null> {
  refuseOver(LIMITS.linkCharacters, fragment.length, 'link');
  const parameters = parametersOf(fragment);
  if (parameters.has('challenge')) return { challenge: await parseChallenge(parameters) };
  if (!parameters.has('game')) return null;
  return { game: parseGameFile(await unpackField(parameters, 'game')) };
}
