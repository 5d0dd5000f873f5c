/** Keymaps: which computer key presses which calculator key. keymaps/README.md has the format. */
import * as v from 'valibot';
import azerty from '../../keymaps/azerty.json';
import standard from '../../keymaps/default.json';
import threeOnH from '../../keymaps/three-on-h.json';
import yaht from '../../keymaps/yaht.json';
import type { KeyName } from '../hp41/keys.ts';
import { findClash } from '../yams/letters.ts';
import type { Letters } from '../yams/machine.ts';
import { RULE_SETS } from '../variants/ruleSets.ts';
import { checkTyped } from './forgive.ts';
import { KeySchema, LettersSchema } from './gameSchema.ts';
import { VersionSchema } from './json.ts';

export const COMMANDS = [
  'all-scores',
  'sound',
  'animation',
  'preview',
  'pips',
  'top-ten',
  'boss',
  'faster',
  'slower',
] as const;
export type Command = (typeof COMMANDS)[number];

const NAMED = 'Enter|Backspace|Delete|Insert|Space|Page(Up|Down)|F([1-9]|1[0-2])';
const PHYSICAL =
  'Key[A-Z]|Digit\\d|Numpad(\\d|Enter|Add|Subtract|Multiply|Divide|Decimal|Comma)|' +
  'Backquote|Minus|Equal|Bracket(Left|Right)|Backslash|Semicolon|Quote|Comma|Period|Slash';
const COMPUTER_KEY = new RegExp(`^\\s*(\\S|${NAMED}|${PHYSICAL})\\s*$`, 'iu');

const ComputerKeySchema = v.pipe(
  v.string(),
  v.check((name) => COMPUTER_KEY.test(name), 'no computer key has this name'),
);

export const KeymapSchema = v.strictObject(
  {
    $schema: v.optional(v.string()),
    version: v.optional(VersionSchema, 1),
    name: v.optional(v.pipe(v.string(), v.maxLength(60)), 'Your own'),
    description: v.optional(v.string()),
    keys: v.optional(v.record(ComputerKeySchema, v.nullable(KeySchema)), {}),
    letters: v.optional(LettersSchema, {}),
    commands: v.optional(v.record(ComputerKeySchema, v.picklist(COMMANDS)), {}),
  },
  'a keymap has only the fields version, name, description, keys, letters and commands',
);

export type KeymapFile = v.InferOutput<typeof KeymapSchema>;

/** A keymap laid over the default one. Computer keys are in lower case. */
export interface Keymap {
  readonly name: string;
  readonly keys: ReadonlyMap<string, KeyName | null>;
  readonly letters: Letters;
  readonly commands: ReadonlyMap<string, Command>;
}

function folded<T>(field: string, entries: Readonly<Record<string, T>>): Map<string, T> {
  const map = new Map<string, T>();
  for (const [typed, value] of Object.entries(entries)) {
    const name = typed.trim().toLowerCase();
    if (map.has(name) && map.get(name) !== value) {
      throw new SyntaxError(`${field}.${typed}: this key is already given to ${map.get(name)}`);
    }
    map.set(name, value);
  }
  return map;
}

const STANDARD_KEYS = folded('keys', standard.keys as Record<string, KeyName>);

export function keymapOf({ name, keys, letters, commands }: KeymapFile): Keymap {
  const clash = RULE_SETS.map((rules) => findClash(rules, letters)).find(Boolean);
  if (clash) throw new SyntaxError(`letters.${clash}`);
  return {
    name,
    keys: new Map([...STANDARD_KEYS, ...folded('keys', keys)]),
    letters,
    commands: folded('commands', commands),
  };
}

export function parseKeymap(json: unknown): KeymapFile {
  if (Array.isArray(json)) throw new SyntaxError('a keymap is a JSON object, not a list');
  const file = checkTyped(KeymapSchema, json);
  keymapOf(file);
  return file;
}

const shipped = (file: object): Keymap =>
  keymapOf({ keys: {}, letters: {}, commands: {}, ...file } as KeymapFile);

export const KEYMAPS = {
  default: shipped(standard),
  azerty: shipped(azerty),
  yaht: shipped(yaht),
  'three-on-h': shipped(threeOnH),
};
