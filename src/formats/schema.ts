/**
 * The parts that our valibot schemas are made of. They forgive the letter case and the blanks of
 * JSON that a person has typed, and they refuse with a phrase, not with valibot's English.
 */
import * as v from 'valibot';
import { textToBytes } from '../hp41/characters.ts';
import type { JsonType } from '../text/en/problems.ts';
import {
  excerpt,
  InputError,
  refuse,
  refuseAt,
  type Phrase,
  type Problems,
} from '../text/problem.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Why a value is refused, given the value as it was written. */
type Complaint = (say: Problems, found: string) => string;

/** A value as a message quotes it. A list or an object may be of any size and depth. */
export function quoted(value: unknown): string {
  const outline = (key: string, part: unknown): unknown =>
    key && typeof part === 'object' && part !== null ? '…' : part;
  return excerpt(JSON.stringify(value, outline) ?? '');
}

/** Makes `Full house`, `full_house` and `fullHouse` one name, and leaves `-` a name of its own. */
export const bareName = (name: string): string => name.toLowerCase().replace(/[\s_]|\b-\b/g, '');

const respelled = (typed: string, known: readonly string[]): string =>
  known.includes(typed)
    ? typed
    : (known.find((name) => bareName(name) === bareName(typed)) ?? typed);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// An issue's message can only be text, so a phrase travels in the place of its input.

export const must = <T>(test: (value: T) => boolean, why: Complaint): v.RawCheckAction<T> =>
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.issues || test(dataset.value as T)) return;
    addIssue({ input: (say: Problems) => why(say, quoted(dataset.value)) });
  });

/** A step that is an ordinary reader, which may refuse. */
export const readBy = <From, To>(read: (value: From) => To): v.RawTransformAction<From, To> =>
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return read(dataset.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      addIssue({ input: error.phrase });
      return NEVER;
    }
  });

/** Gives one reason for all that can be wrong with a value. */
export const orElse = <T>(schema: Schema<T>, why: Complaint): Schema<T> =>
  v.pipe(
    v.unknown(),
    readBy((value) => {
      const result = v.safeParse(schema, value, { abortEarly: true });
      return result.success ? result.output : refuse((say) => why(say, quoted(value)));
    }),
  );

/** Valibot would take a list for an object. */
const object = (value: unknown): Record<string, unknown> =>
  isObject(value) ? value : refuse((say) => say.field.wrongType('object', quoted(value)));

function withNames(known: readonly string[], value: unknown): object {
  const named = new Map<string, unknown>();
  for (const [typed, field] of Object.entries(object(value))) {
    const name = respelled(typed, known);
    if (named.has(name)) refuseAt(name, (say) => say.field.twice);
    named.set(name, field);
  }
  return Object.fromEntries(named);
}

type Output<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** An object, whose other fields are passed over. */
export const fields = <const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<Output<Entries>> =>
  v.pipe(
    v.unknown(),
    readBy((value): unknown => withNames(Object.keys(entries), value)),
    v.object(entries),
  );

/** An object with no other fields. */
export function onlyFields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<Output<Entries>> {
  const known = Object.keys(entries);
  const withKnownNames = (value: unknown): unknown => {
    const named = withNames(known, value);
    const stranger = Object.keys(named).find((name) => !known.includes(name));
    if (stranger === undefined) return named;
    return refuseAt(excerpt(stranger), (say) => say.field.unknown(known));
  };
  return v.pipe(v.unknown(), readBy(withKnownNames), v.strictObject(entries));
}

/** An object whose fields are all of one kind. */
export const dictionary = <Key extends string, Value>(
  key: Schema<Key>,
  value: Schema<Value>,
): Schema<Record<Key, Value>> =>
  v.pipe(
    v.unknown(),
    readBy((json): unknown => object(json)),
    v.record(key as v.GenericSchema<string, Key>, value),
  ) as Schema<Record<Key, Value>>;

/** One of some fixed words. */
export const word = <const Word extends string>(
  known: readonly Word[],
  why: Complaint = (say, found) => say.field.notOneOf(known, found),
): Schema<Word> =>
  v.pipe(
    v.unknown(),
    v.transform((typed) => (typeof typed === 'string' ? respelled(typed, known) : typed)),
    must((spelled) => known.includes(spelled as Word), why),
    v.picklist(known),
  );

export const textUpTo = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(length));

/** Text of the calculator's, which can find its way into a program's bytes or a file's. */
export const bytesUpTo = (length: number): v.GenericSchema<string> =>
  v.pipe(
    textUpTo(length),
    v.check((text) => textToBytes(text).every((byte) => byte <= 0xff)),
  );

export const between = (low: number, high: number): Schema<number> =>
  v.pipe(
    v.number(),
    must(
      (number) => Number.isInteger(number) && number >= low && number <= high,
      (say, found) => say.field.notBetween(low, high, found),
    ),
  );

/** A format's version, which may be any up to the newest that this release knows. */
export const versionUpTo = (newest: number): Schema<number> =>
  v.pipe(
    v.unknown(),
    must(
      (version) => typeof version !== 'number' || version <= newest,
      (say, found) => say.file.newer(Number(found)),
    ),
    must(
      (version) => Number.isInteger(version) && Number(version) >= 1,
      (say) => say.file.badVersion(newest),
    ),
    v.picklist(Array.from({ length: newest }, (_, older) => older + 1)),
  );

const JSON_TYPES: readonly string[] = ['string', 'number', 'boolean', 'array', 'object'];

function phraseOf({ type, input, requirement }: v.BaseIssue<unknown>): Phrase {
  if (typeof input === 'function') return input as Phrase;
  if (input === undefined) return (say) => say.field.missing;
  if (type === 'max_length') return (say) => say.field.tooLong(Number(requirement));
  if (!JSON_TYPES.includes(type)) return (say) => say.field.unusable(quoted(input));
  return (say) => say.field.wrongType(type as JsonType, quoted(input));
}

/** A field that is wrong, by its path, such as `bonus.from`. */
export interface Fault {
  readonly field: string;
  readonly why: Phrase;
}

/** Every field at fault, for a form that shows each beside its control. */
export const faultsOf = (schema: Schema<unknown>, json: unknown): Fault[] =>
  (v.safeParse(schema, json).issues ?? []).map((issue) => ({
    field: v.getDotPath(issue) ?? '',
    why: phraseOf(issue),
  }));

/** The schema's output, or a refusal that names the first field at fault. */
export function check<T>(schema: Schema<T>, json: unknown): T {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const [path, why] = [v.getDotPath(issue), phraseOf(issue)];
  return path ? refuseAt(excerpt(path, 80), why) : refuse(why);
}
