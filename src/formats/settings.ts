/** The remembered options. */
import * as v from 'valibot';
import type { Rules } from '../game/rules.ts';
import { InputError } from '../text/problem.ts';
import { plainRules } from '../variants/ruleSets.ts';
import type { Letters } from '../yams/machine.ts';
import { LettersSchema } from './gameSchema.ts';
import { parseHouseRules } from './houseRules.ts';
import { parseKeymap, type KeymapFile } from './keymap.ts';
import { INITIAL_OPTIONS, parseOptions, spellOptions, type Options } from './options.ts';
import { check, dictionary, fields, versionUpTo } from './schema.ts';

const VERSION = 2;

export interface Settings extends Options {
  readonly customKeymap: KeymapFile | null;
  /** Laid over the keymap's. */
  readonly letters: Letters;
  readonly houseRules: readonly Rules[];
}

export const INITIAL_SETTINGS: Settings = {
  ...INITIAL_OPTIONS,
  customKeymap: null,
  letters: {},
  houseRules: [],
};

const SettingsSchema = fields({
  version: versionUpTo(VERSION),
  options: dictionary(v.string(), v.string()),
  keymap: v.unknown(),
  letters: v.optional(v.unknown(), {}),
  houseRules: v.optional(v.array(v.unknown()), []),
});

export const makeSettings = ({
  customKeymap,
  letters,
  houseRules,
  ...options
}: Settings): object => ({
  version: VERSION,
  options: spellOptions(options),
  keymap: customKeymap,
  letters,
  houseRules: houseRules.map(plainRules),
});

interface ReadSettings {
  /** As much as is sound. */
  readonly settings: Settings;
  /** The first thing that is not. */
  readonly error?: InputError;
}

export function parseSettings(read: () => unknown): ReadSettings {
  let settings = INITIAL_SETTINGS;
  try {
    const saved = check(SettingsSchema, read());
    const { options, ignored } = parseOptions(Object.entries(saved.options));
    settings = { ...settings, ...options };
    settings = { ...settings, houseRules: saved.houseRules.map(parseHouseRules) };
    settings = { ...settings, letters: check(LettersSchema, saved.letters) };
    if (saved.keymap) settings = { ...settings, customKeymap: parseKeymap(saved.keymap) };
    if (ignored[0]) throw ignored[0].cause;
    return { settings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { settings, error };
  }
}
