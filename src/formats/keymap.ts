/** Keymaps: which computer key presses which calculator key. keymaps/README.md has the format. */
import * as v from 'valibot';
import azerty from '../../keymaps/azerty.json';
import standard from '../../keymaps/default.json';
import threeOnH from '../../keymaps/three-on-h.json';
import yaht from '../../keymaps/yaht.json';
import type { Rules } from '../game/rules.ts';
import { YAMS_FAMILY } from '../game/yams.ts';
import type { KeyName } from '../hp41/keys.ts';
import { excerpt, refuse, refuseAt } from '../text/problem.ts';
import { YAHTZEE_FAMILY } from '../variants/yahtzee.ts';
import { keyOf, letterOf } from '../yams/letters.ts';
import type { Letters } from '../yams/machine.ts';
import { expectKind } from './fileKind.ts';
import { KeySchema, LettersSchema } from './gameSchema.ts';
import {
  check,
  dictionary,
  isObject,
  must,
  onlyFields,
  textUpTo,
  versionUpTo,
  word,
} from './schema.ts';

const VERSION = 1;

const COMMANDS = [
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
  must(
    (name) => COMPUTER_KEY.test(name),
    (say) => say.keymap.unknownComputerKey,
  ),
);

export const KeymapSchema = onlyFields({
  $schema: v.optional(v.string()),
  version: v.optional(versionUpTo(VERSION), VERSION),
  name: v.optional(textUpTo(60), 'Your own'),
  description: v.optional(v.string()),
  keys: v.optional(dictionary(ComputerKeySchema, v.nullable(KeySchema)), {}),
  letters: v.optional(LettersSchema, {}),
  commands: v.optional(dictionary(ComputerKeySchema, word(COMMANDS)), {}),
});

export type KeymapFile = v.InferOutput<typeof KeymapSchema>;

/** A keymap laid over the default one. Computer keys are in lower case. */
export interface Keymap {
  readonly name: string;
  readonly keys: ReadonlyMap<string, KeyName | null>;
  readonly letters: Letters;
  readonly commands: ReadonlyMap<string, Command>;
}

function byLowerCase<T>(field: string, entries: Readonly<Record<string, T>>): Map<string, T> {
  const map = new Map<string, T>();
  for (const [typed, value] of Object.entries(entries)) {
    const name = typed.trim().toLowerCase();
    if (map.has(name) && map.get(name) !== value) {
      const holder = String(map.get(name));
      refuseAt(`${field}.${excerpt(typed)}`, (say) => say.keymap.taken(holder));
    }
    map.set(name, value);
  }
  return map;
}

const STANDARD_KEYS = byLowerCase('keys', standard.keys as Record<string, KeyName>);

/** Keymaps are older than the other rule sets, where a letter that clashes just gives way. */
const BINDING_RULES = [...YAMS_FAMILY, ...YAHTZEE_FAMILY];

/** Refuses letters that could not be played under these rules. */
function checkLetters(rules: Rules, letters: Letters): void {
  for (const box of rules.boxes.filter(({ id }) => id in letters)) {
    const [field, letter, key] = [`letters.${box.id}`, letterOf(box, letters), keyOf(box, letters)];
    if (key === 'ENTER') refuseAt(field, (say) => say.keymap.onEnter(letter));
    const rival = rules.boxes.find((other) => other !== box && keyOf(other, letters) === key);
    if (rival) refuseAt(field, (say) => say.keymap.onRival(letter, key, rival.id, rules.id));
  }
}

export function keymapOf({ name, keys, letters, commands }: KeymapFile): Keymap {
  for (const rules of BINDING_RULES) checkLetters(rules, letters);
  return {
    name,
    keys: new Map([...STANDARD_KEYS, ...byLowerCase('keys', keys)]),
    letters,
    commands: byLowerCase('commands', commands),
  };
}

export function parseKeymap(json: unknown): KeymapFile {
  if (!isObject(json)) refuse((say) => say.keymap.notObject);
  expectKind('keymap', json);
  const file = check(KeymapSchema, json);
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

const SHORT_NAMES: Readonly<Record<string, string>> = {
  enter: '↵',
  backspace: '⌫',
};

/** The first computer key that presses `key`, as it is printed on a keyboard. */
export function shortcutFor(key: KeyName, { keys, commands }: Keymap, spaceBar: string): string {
  const bound = [...keys].filter(([name, target]) => target === key && !commands.has(name));
  const ownFirst = bound.find(([name]) => KEYMAPS.default.keys.get(name) !== key) ?? bound[0];
  const name = ownFirst?.[0].replace(/^(digit|key)/, '') ?? '';
  return name === 'space' ? spaceBar : (SHORT_NAMES[name] ?? name.toUpperCase());
}
