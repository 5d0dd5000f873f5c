/** A calculator read back from storage. Whatever passes here is safe to press keys on. */
import * as v from 'valibot';
import { countDigits } from '../hp41/format.ts';
import { FUNCTIONS_BY_NAME } from '../hp41/functions/table.ts';
import { isKeyCode } from '../hp41/keys.ts';
import { ALPHA_LENGTH, FLAG_COUNT, MAX_SIZE, NAME_LENGTH, type Calculator } from '../hp41/state.ts';
import { DIGITS, type Value } from '../hp41/value.ts';
import { fields, word } from './schema.ts';

const MESSAGE_LENGTH = 100;

const text = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));

const below = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));

const STORED_NUMBER = /^\s*-?\d\.\d{9}e-?\d+\s*$/i;

export const ValueSchema: v.GenericSchema<Value> = v.pipe(
  v.string(),
  v.transform((typed) => (STORED_NUMBER.test(typed) ? typed.trim().toUpperCase() : typed)),
  v.regex(/^(0|-?[1-9]\.\d{9}E(0|-?[1-9]\d?)|alpha:.{0,6})$/s),
);

const Name = text(NAME_LENGTH);

const Command = v.pipe(
  Name,
  v.check((name) => FUNCTIONS_BY_NAME.get(name)?.prompt !== undefined),
);

const Input = v.union([
  fields({ kind: word(['rest']) }),
  fields({ kind: word(['text']) }),
  fields({ kind: word(['clock']) }),
  fields({
    kind: word(['number']),
    mantissa: v.pipe(
      matching(/^-?\d{0,10}(\.\d{0,10})?$/),
      v.check((mantissa) => countDigits(mantissa) <= DIGITS),
    ),
    exponent: v.nullable(matching(/^-?\d{0,2}$/)),
  }),
  fields({
    kind: word(['prompt']),
    command: Command,
    indirect: v.boolean(),
    point: v.boolean(),
    digits: matching(/^\d{0,2}$/),
  }),
  fields({ kind: word(['name']), command: Command, text: Name }),
  fields({ kind: word(['key']), text: Name }),
  fields({
    kind: word(['catalog']),
    catalog: below(10),
    index: below(1000),
    paused: v.boolean(),
  }),
]);

const KeyCode = v.pipe(
  matching(/^-?\d\d$/),
  v.check((code) => isKeyCode(Number(code))),
);

/** Only some functions take a name, and one that takes a number could not make sense of it. */
const takesItsName = ({ input }: Calculator): boolean =>
  input.kind !== 'name' || FUNCTIONS_BY_NAME.get(input.command)?.prompt?.names === true;

export const CalculatorSchema: v.GenericSchema<unknown, Calculator> = v.pipe(
  fields({
    on: v.boolean(),
    running: v.boolean(),
    stack: fields({
      X: ValueSchema,
      Y: ValueSchema,
      Z: ValueSchema,
      T: ValueSchema,
      L: ValueSchema,
    }),
    lift: v.boolean(),
    registers: v.pipe(v.array(ValueSchema), v.maxLength(MAX_SIZE)),
    sigma: below(MAX_SIZE),
    flags: v.pipe(v.array(below(FLAG_COUNT)), v.maxLength(FLAG_COUNT)),
    alpha: text(ALPHA_LENGTH),
    alphaMode: v.boolean(),
    shift: v.boolean(),
    message: v.nullable(text(MESSAGE_LENGTH)),
    input: Input,
    assignments: v.record(KeyCode, Name),
    label: v.nullable(Name),
    clock: fields({ hours24: v.boolean(), withDate: v.boolean() }),
  }),
  v.check((calc) => takesItsName(calc)),
);
