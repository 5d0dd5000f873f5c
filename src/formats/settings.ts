/** The remembered options. */
import * as v from 'valibot';
import { InputError } from '../text/problem.ts';
import { parseKeymap, type KeymapFile } from './keymap.ts';
import { INITIAL_OPTIONS, parseOptions, spellOptions, type Options } from './options.ts';
import { check, dictionary, fields, versionUpTo } from './schema.ts';

const VERSION = 1;

export interface Settings extends Options {
  readonly customKeymap: KeymapFile | null;
}

export const INITIAL_SETTINGS: Settings = { ...INITIAL_OPTIONS, customKeymap: null };

const SettingsSchema = fields({
  version: versionUpTo(VERSION),
  options: dictionary(v.string(), v.string()),
  keymap: v.unknown(),
});

export const makeSettings = ({ customKeymap, ...options }: Settings): object => ({
  version: VERSION,
  options: spellOptions(options),
  keymap: customKeymap,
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
    if (saved.keymap) settings = { ...settings, customKeymap: parseKeymap(saved.keymap) };
    if (ignored[0]) throw ignored[0].cause;
    return { settings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { settings, error };
  }
}
