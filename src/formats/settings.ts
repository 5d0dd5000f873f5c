/** The remembered options. */
import * as v from 'valibot';
import { check, VERSION, VersionSchema } from './json.ts';
import { parseKeymap, type KeymapFile } from './keymap.ts';
import { INITIAL_OPTIONS, parseOptions, spellOptions, type Options } from './options.ts';

export interface Settings extends Options {
  readonly customKeymap: KeymapFile | null;
}

export const INITIAL_SETTINGS: Settings = { ...INITIAL_OPTIONS, customKeymap: null };

export const SettingsSchema = v.object({
  version: VersionSchema,
  options: v.record(v.string(), v.string()),
  keymap: v.unknown(),
});

export const makeSettings = ({ customKeymap, ...options }: Settings): object => ({
  version: VERSION,
  options: spellOptions(options),
  keymap: customKeymap,
});

/** As much as is sound, and the first thing that is not. */
export function parseSettings(read: () => unknown): { settings: Settings; problem?: string } {
  let settings = INITIAL_SETTINGS;
  try {
    const saved = check(SettingsSchema, read());
    const { options, problems } = parseOptions(Object.entries(saved.options));
    settings = { ...settings, ...options };
    if (saved.keymap) settings = { ...settings, customKeymap: parseKeymap(saved.keymap) };
    return { settings, problem: problems[0] };
  } catch (error) {
    return { settings, problem: (error as Error).message };
  }
}
