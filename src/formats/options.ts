/**
 * Every option, with its spelling as text. Addresses, command-line flags and saved settings all
 * use that one spelling.
 */
import * as v from 'valibot';
import { isHouse, type Rules } from '../game/rules.ts';
import type { Value } from '../hp41/value.ts';
import {
  CLASSICS,
  MOST_SEATS,
  ORDERS,
  SOLO,
  type ClassicName,
  type PlayerName,
  type Seat,
} from '../match/game.ts';
import { isCalled } from '../match/names.ts';
import { LEVELS } from '../solver/levels.ts';
import { excerpt, InputError, reading, refuse } from '../text/problem.ts';
import { findRules, plainRules, RULE_IDS, rulesById } from '../variants/ruleSets.ts';
import { DICE_KINDS } from '../yams/machine.ts';
import { parseHouseRules } from './houseRules.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { parseNumber } from './number.ts';
import { nameSpelled, spellName } from './playerName.ts';
import { check, isObject } from './schema.ts';
import { parseStored } from './stored/json.ts';

interface Option<T> {
  readonly initial: T;
  /** The words that it takes, if it takes fixed ones. */
  readonly words?: readonly string[];
  parse(text: string): T;
  spell(value: T): string;
}

function oneOf<const T extends string>(values: readonly T[], initial = values[0] as T): Option<T> {
  const parse = (text: string): T => {
    const value = values.find((candidate) => candidate === text.trim().toLowerCase());
    return value ?? refuse((say) => say.option.oneOf(values));
  };
  return { initial, words: values, parse, spell: (value) => value };
}

function onOff(initial: boolean): Option<boolean> {
  const parse = (text: string): boolean => {
    if (/^(|on|yes|true|1)$/i.test(text.trim())) return true;
    if (/^(off|no|false|0)$/i.test(text.trim())) return false;
    return refuse((say) => say.option.onOrOff);
  };
  return { initial, words: ['on', 'off'], parse, spell: (on) => (on ? 'on' : 'off') };
}

export function parseName(text: string): PlayerName {
  refuseOver(LIMITS.nameCharacters, text.trim().length, 'name');
  if (!text.trim()) refuse((say) => say.option.emptyName);
  return nameSpelled(text.trim().replace(/\p{Cc}/gu, ' '));
}

/** Records go by name, so two seats cannot share one. */
function distinctSeats(list: Seat[]): Seat[] {
  const twin = list.find(({ name }, at) => list.findIndex(isCalled(name)) < at);
  if (twin) refuse((say) => say.option.sameName(twin.name));
  return list;
}

/** `Ann,Hal:perfect`. A backslash protects a comma, colon or backslash in a name. */
export function parseSeats(text: string): Seat[] {
  refuseOver(1000, text.length, 'seats');
  const entries = text.match(/(?:\\.|[^,])+/gs) ?? [''];
  if (entries.length > MOST_SEATS) refuse((say) => say.option.tooManySeats(MOST_SEATS));
  return entries.map((entry) => {
    const [, name = '', level] = /^((?:\\.|[^:])*)(?::(.*))?$/s.exec(entry) ?? [];
    return {
      name: parseName(name.replace(/\\(.)/gs, '$1')),
      level: level === undefined ? null : oneOf(LEVELS).parse(level),
    };
  });
}

const seats: Option<readonly Seat[]> = {
  initial: SOLO.seats,

  parse: (text) => distinctSeats(parseSeats(text)),
  spell: (list) =>
    list
      .map(
        ({ name, level }) =>
          spellName(name).replace(/[\\,:]/g, '\\$&') + (level ? `:${level}` : ''),
      )
      .join(','),
};

const playerName: Option<PlayerName> = { initial: null, parse: parseName, spell: spellName };

/** A rule set's id, or house rules in full. */
export function parseRules(plain: unknown): Rules {
  if (isObject(plain)) return parseHouseRules(plain);
  const id = check(v.string(), plain);
  return findRules(id) ?? refuse((say) => say.option.unknownRules(excerpt(id), RULE_IDS));
}

/** House rules are spelled as their JSON. */
const rules: Option<Rules> = {
  initial: SOLO.rules,
  words: RULE_IDS,
  parse: (text) =>
    text.trim().startsWith('{')
      ? parseHouseRules(parseStored(text))
      : rulesById(oneOf(RULE_IDS).parse(text)),
  spell: (value) => (isHouse(value) ? JSON.stringify(plainRules(value)) : value.id),
};

export const SPEEDS = ['slowest', 'slow', 'normal', 'fast', 'fastest'] as const;
export const PHONE_VIEWS = ['calculator', 'table'] as const;
/** With `auto`, the way in which a game is started decides. match/deal.ts has the rule. */
export const DICE_CHOICES = ['auto', ...DICE_KINDS] as const;
const KEYMAP_IDS = ['default', 'azerty', 'yaht', 'three-on-h', 'custom'] as const;

export const OPTIONS = {
  rules,
  dice: oneOf(DICE_CHOICES),
  seats,
  group: seats,
  sender: playerName,
  level: oneOf(LEVELS, 'club'),
  order: oneOf(ORDERS),
  honour: onOff(false),
  timers: onOff(false),
  preview: onOff(true),
  chance: onOff(false),
  aim: oneOf(['mean', 'win', 'best']),
  faces: oneOf(['pips', 'numerals', 'blocks']),
  tap: oneOf(['auto', 'throw', 'keep']),
  animation: onOff(true),
  speed: oneOf(SPEEDS, 'normal'),
  sound: onOff(true),
  haptics: onOff(true),
  theme: oneOf(['auto', 'light', 'dark', 'contrast']),
  place: oneOf(['play', 'workbench']),
  view: oneOf(['auto', ...PHONE_VIEWS]),
  groupview: oneOf(['auto', ...PHONE_VIEWS]),
  keymap: oneOf(KEYMAP_IDS),
  shortcuts: onOff(false),
  topten: onOff(true),
  pace: oneOf(['full', 'real']),
  lang: oneOf(['auto', 'en', 'fr']),
};

type OptionName = keyof typeof OPTIONS;
export type Options = { readonly [Name in OptionName]: (typeof OPTIONS)[Name]['initial'] };

const optionCalled = (name: string): Option<unknown> | undefined =>
  Object.hasOwn(OPTIONS, name) ? OPTIONS[name as OptionName] : undefined;

export const INITIAL_OPTIONS = Object.fromEntries(
  Object.entries(OPTIONS).map(([name, { initial }]) => [name, initial]),
) as unknown as Options;

const PRESETS: Record<ClassicName, string> = {
  hp41: 'rules=yams&dice=original&order=rotate&honour=off&preview=on&faces=pips',
  yaht: 'rules=yaht&dice=fair&order=rotate&honour=off&preview=off&faces=pips&keymap=yaht',
  timex: 'rules=timex&dice=fair&order=card&honour=on&preview=off&faces=blocks',
};

/** The options that come closest to one of the three original games. */
export const optionsOf = (classic: ClassicName): Partial<Options> =>
  parseOptions(new URLSearchParams(PRESETS[classic])).options;

interface ParsedOptions {
  readonly options: Partial<Options>;
  readonly seed?: Value;
  readonly preset?: ClassicName;
  /** One for each wrong value. Its `cause` says what is wrong without saying "ignored". */
  readonly ignored: readonly InputError[];
}

/** Unknown names are passed over: addresses collect other people's parameters. */
export function parseOptions(entries: Iterable<readonly [string, string]>): ParsedOptions {
  const options: Record<string, unknown> = {};
  const ignored: InputError[] = [];
  let preset: ClassicName | undefined;
  let seed: Value | undefined;
  const take = (name: string, text: string): void => {
    const option = optionCalled(name);
    if (option) options[name] = option.parse(text);
    if (name === 'seed') seed = parseNumber(text);
    if (name === 'preset') preset = oneOf(CLASSICS).parse(text);
  };
  for (const [typed, text] of entries) {
    const name = typed.trim().toLowerCase();
    try {
      reading(`${name}=${excerpt(text)}`, () => take(name, text));
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      ignored.push(new InputError((say) => say.option.ignored(cause.phrase(say)), { cause }));
    }
  }
  return { options, seed, preset, ignored };
}

export const spellOptions = (options: Partial<Options>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, optionCalled(name)?.spell(value) ?? '']),
  );
