/** The remembered options. */
import * as v from 'valibot';
import { digestOf } from '../../digest.ts';
import type { Rules } from '../../game/rules.ts';
import type { OwnColour } from '../../match/colours.ts';
import {
  CLASSICS,
  freeComputerName,
  MOST_SEATS,
  type ClassicName,
  type PlayerName,
  type Seat,
} from '../../match/game.ts';
import { isCalled } from '../../match/names.ts';
import { InputError } from '../../text/problem.ts';
import { plainRules } from '../../variants/ruleSets.ts';
import type { Letters } from '../../yams/machine.ts';
import { LettersSchema, NameSchema } from '../gameSchema.ts';
import { parseHouseRules } from '../houseRules.ts';
import { parseKeymap, type KeymapFile } from '../keymap.ts';
import { LIMITS } from '../limits.ts';
import {
  INITIAL_OPTIONS,
  OPTIONS,
  optionsOf,
  parseOptions,
  parseSeats,
  spellOptions,
  type Options,
} from '../options.ts';
import { spellName } from '../playerName.ts';
import { between, check, dictionary, fields, versionUpTo, word } from '../schema.ts';
import { makeJson } from './json.ts';

const VERSION = 3;

/** A classic game's options. They lie over the player's own, and never change them. */
export interface Classic {
  readonly name: ClassicName;
  readonly options: Partial<Options>;
}

export interface Settings extends Options {
  readonly classic: Classic | null;
  readonly customKeymap: KeymapFile | null;
  /** The boxes' letters as chosen in Settings, which overrule those of the keymap. */
  readonly letters: Letters;
  readonly houseRules: readonly Rules[];
  /** The digests of house rules as they were before an edit, which no backup is to bring back. */
  readonly editedRules: readonly string[];
  /** Oldest first. */
  readonly colours: readonly OwnColour[];
}

export const INITIAL_SETTINGS: Settings = {
  ...INITIAL_OPTIONS,
  classic: null,
  customKeymap: null,
  letters: {},
  houseRules: [],
  editedRules: [],
  colours: [],
};

export const digestOfRules = (rules: Rules): string => digestOf(makeJson({ rules }));

/**
 * A backup's settings, with what only ours have: a keymap, a sender, colours and house rules. House
 * rules that have since been edited here do not come back.
 */
export function importedSettings(own: Settings, backup: Settings): Settings {
  const isCurrent = (rules: Rules): boolean =>
    own.houseRules.includes(rules) || !own.editedRules.includes(digestOfRules(rules));
  return {
    ...backup,
    customKeymap: backup.customKeymap ?? own.customKeymap,
    sender: backup.sender ?? own.sender,
    colours: [
      ...backup.colours,
      ...own.colours.filter(({ name }) => !backup.colours.some(isCalled(name))),
    ],
    rules: isCurrent(backup.rules) ? backup.rules : own.rules,
    houseRules: [...new Set([...own.houseRules, ...backup.houseRules.filter(isCurrent)])],
    editedRules: [...new Set([...own.editedRules, ...backup.editedRules])],
  };
}

const SpelledSchema = dictionary(v.string(), v.string());

const SettingsSchema = fields({
  version: versionUpTo(VERSION),
  options: SpelledSchema,
  classic: v.nullish(fields({ name: word(CLASSICS), options: SpelledSchema }), null),
  keymap: v.unknown(),
  letters: v.optional(v.unknown(), {}),
  houseRules: v.optional(v.array(v.unknown()), []),
  editedRules: v.optional(v.array(v.string()), []),
  colours: v.optional(v.unknown(), []),
});

const ColoursSchema = v.array(fields({ name: NameSchema, colour: between(0, MOST_SEATS - 1) }));

export const makeSettings = ({
  classic,
  customKeymap,
  letters,
  houseRules,
  editedRules,
  colours,
  ...options
}: Settings): object => ({
  version: VERSION,
  options: spellOptions(options),
  classic: classic && { ...classic, options: spellOptions(classic.options) },
  keymap: customKeymap,
  letters,
  houseRules: houseRules.map(plainRules),
  editedRules,
  colours: colours.map(({ name, colour }) => ({ name: spellName(name), colour })),
});

/**
 * Before version 3, choosing a classic overwrote the player's options. Where they all have one
 * classic's values, they go back to their defaults, and that classic lies over them.
 */
function withClassicApart(old: Settings): Settings {
  const isSet = (name: ClassicName): boolean =>
    Object.entries(optionsOf(name)).every(
      ([option, value]) => old[option as keyof Options] === value,
    );
  // The options of `hp41` were the defaults, so they do not show that it was chosen.
  const name = CLASSICS.find((it) => it !== 'hp41' && isSet(it));
  if (!name) return old;
  const options = optionsOf(name);
  const usual = Object.entries(INITIAL_OPTIONS).filter(([option]) => option in options);
  return { ...old, ...Object.fromEntries(usual), classic: { name, options } };
}

/**
 * Before version 3, a default was stored as if it had been chosen. These old defaults give way to
 * `auto`.
 */
const withDefaultsUnchosen = (old: Settings): Settings => ({
  ...old,
  tap: old.tap === 'throw' ? 'auto' : old.tap,
  view: old.view === 'calculator' ? 'auto' : old.view,
  groupview: old.groupview === 'table' ? 'auto' : old.groupview,
});

/** Before version 3, the page named the computer in its own language, and could leave it nameless. */
function withComputersRenamed(old: Settings): Settings {
  const hasOldName = ({ name, level }: Seat): boolean =>
    level !== null && (name === null || /^(Computer|Ordinateur)( \d+)?$/.test(name));
  const renamed = (seats: readonly Seat[]): readonly Seat[] =>
    seats.reduce(
      (all, seat, at) =>
        hasOldName(seat) ? all.with(at, { ...seat, name: freeComputerName(all) }) : all,
      seats,
    );
  return { ...old, seats: renamed(old.seats), group: renamed(old.group) };
}

/** The name with this number after it, or with the next number that no seat has. */
function numbered(name: PlayerName, number: number, seats: readonly Seat[]): string {
  const candidate = `${spellName(name).slice(0, LIMITS.nameCharacters - 3)} ${number}`;
  return seats.some(isCalled(candidate)) ? numbered(name, number + 1, seats) : candidate;
}

/** Before version 3, two seats' names could differ only in letter case. The later gets a number. */
function withTwinsNumbered(spelled: string): string {
  const seats = parseSeats(spelled);
  for (const [at, seat] of seats.entries()) {
    if (seats.findIndex(isCalled(seat.name)) < at)
      seats[at] = { ...seat, name: numbered(seat.name, at + 1, seats) };
  }
  return OPTIONS.seats.spell(seats);
}

interface ReadSettings {
  /** A part that cannot be read has its default. */
  readonly settings: Settings;
  /** The first fault that was found. */
  readonly error?: InputError;
}

/** Each part is read apart, so that a damaged one costs no other. */
export function parseSettings(read: () => unknown): ReadSettings {
  const errors: InputError[] = [];
  function unlessRefused<T>(parse: () => T): T | undefined {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
      return undefined;
    }
  }

  const saved = unlessRefused(() => check(SettingsSchema, read()));
  if (!saved) return { settings: INITIAL_SETTINGS, error: errors[0] };
  const spelled = Object.entries(saved.options).map(([name, text]): [string, string] => {
    const isOldSeats = saved.version < 3 && (name === 'seats' || name === 'group');
    return [name, (isOldSeats && unlessRefused(() => withTwinsNumbered(text))) || text];
  });
  const { options, ignored } = parseOptions(spelled);
  const settings = {
    ...INITIAL_SETTINGS,
    ...options,
    classic: saved.classic && {
      ...saved.classic,
      options: parseOptions(Object.entries(saved.classic.options)).options,
    },
    editedRules: saved.editedRules,
    houseRules: saved.houseRules.flatMap((it) => unlessRefused(() => parseHouseRules(it)) ?? []),
    letters: unlessRefused(() => check(LettersSchema, saved.letters)) ?? {},
    colours: unlessRefused(() => check(ColoursSchema, saved.colours)) ?? [],
    customKeymap: unlessRefused(() => (saved.keymap ? parseKeymap(saved.keymap) : null)) ?? null,
  };
  return {
    settings:
      saved.version < 3
        ? withDefaultsUnchosen(withComputersRenamed(withClassicApart(settings)))
        : settings,
    error: errors[0] ?? (ignored[0]?.cause as InputError | undefined),
  };
}
