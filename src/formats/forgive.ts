import type * as v from 'valibot';
import { check } from './json.ts';

/** The parts of a valibot schema that say which words it expects. */
interface Shape {
  readonly type: string;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly options?: readonly (Shape | string)[];
  readonly literal?: unknown;
  readonly wrapped?: Shape;
  readonly item?: Shape;
  readonly key?: Shape;
  readonly value?: Shape;
}

const STORED_NUMBER = /^\s*-?\d\.\d{9}e-?\d+\s*$/i;

const respell = (word: string, known: readonly unknown[]): string =>
  String(known.find((it) => String(it).toLowerCase() === word.trim().toLowerCase()) ?? word);

/** Gives field names and fixed words the letter case that the schema expects, and trims them. */
function forgive(shape: Shape | undefined, input: unknown): unknown {
  if (!shape || input === null) return input;
  const { entries, options = [], literal, wrapped, item, key, value } = shape;
  if (wrapped) return forgive(wrapped, input);
  if (shape.type === 'union' || shape.type === 'variant') {
    return (options as Shape[]).reduce<unknown>(
      (forgiven, option) => forgive(option, forgiven),
      input,
    );
  }
  if (typeof input === 'string' && STORED_NUMBER.test(input)) return input.trim().toUpperCase();
  if (typeof input === 'string') return respell(input, literal ? [literal] : options);
  if (Array.isArray(input)) return input.map((element) => forgive(item, element));
  if (typeof input !== 'object') return input;
  const names = entries ? Object.keys(entries) : (key?.options ?? []);
  return Object.fromEntries(
    Object.entries(input).map(([typed, field]) => {
      const name = respell(typed, names);
      return [name, forgive(value ?? entries?.[name], field)];
    }),
  );
}

/** Checks JSON that a person may have typed or edited. */
export const checkTyped = <Output>(
  schema: v.GenericSchema<unknown, Output>,
  json: unknown,
): Output => check(schema, forgive(schema as Shape, json));
