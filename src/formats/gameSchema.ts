/** The stored shape of a game's setup and log. Whatever passes here, the core can play. */
import * as v from 'valibot';
import { isUpper } from '../game/rules.ts';
import { KEY_NAMES, type KeyName } from '../hp41/keys.ts';
import { spellValue } from '../hp41/value.ts';
import { termsOf, type Terms } from '../match/challenge.ts';
import { tryChoices } from '../match/duel.ts';
import {
  AIDS,
  CLASSICS,
  EXCLUSIONS,
  MOST_SEATS,
  OLD_BACK,
  ORDERS,
  type Duelist,
  type Log,
  type LogEvent,
} from '../match/game.ts';
import { LEVELS } from '../solver/levels.ts';
import { HOUSE_BOX_IDS } from '../variants/house.ts';
import { RULE_SETS } from '../variants/ruleSets.ts';
import { GENERATORS, type Generator } from '../yams/machine.ts';
import { choicesSpelled } from './choices.ts';
import { LetterSchema } from './houseRules.ts';
import { keyCalled } from './keyNames.ts';
import { LIMITS } from './limits.ts';
import { parseNumber } from './number.ts';
import { parseRules } from './options.ts';
import { nameSpelled } from './playerName.ts';
import {
  between,
  dictionary,
  fields,
  must,
  orElse,
  readBy,
  textUpTo,
  versionUpTo,
  word,
  type Schema,
} from './schema.ts';
import { ValueSchema } from './stored/calculatorSchema.ts';

const BOXES = RULE_SETS.flatMap((rules) => rules.boxes);
const idsOf = (boxes: typeof BOXES): string[] => [...new Set(boxes.map((box) => box.id))];

export const NameSchema = v.pipe(textUpTo(LIMITS.nameCharacters), v.transform(nameSpelled));
export const ScoreSchema = between(0, 99_999);
export const TimeSchema = between(0, 8e15);
export const IdSchema = textUpTo(60);
const CountSchema = between(0, Number.MAX_SAFE_INTEGER);
/** Games and records had no revisions before version 3. */
export const RevisionsSchema = v.optional(
  v.array(fields({ had: CountSchema, kept: CountSchema, digest: v.optional(IdSchema) })),
  [],
);
export const ExclusionsSchema = v.array(word(EXCLUSIONS));
export const RulesSchema = v.pipe(v.unknown(), readBy(parseRules));
export const GeneratorSchema = word(GENERATORS);

/** A digit may go without quotes, and a key by its legend. */
const keyName = (typed: unknown): unknown =>
  (['string', 'number'].includes(typeof typed) && keyCalled(String(typed).trim())) || typed;

export const KeySchema = v.pipe(
  v.unknown(),
  v.transform(keyName),
  word(KEY_NAMES, (say, found) => say.keymap.unknownKey(found)),
);

export const BoxSchema = word([...idsOf(BOXES), ...HOUSE_BOX_IDS], (say, found) =>
  say.field.notABox(found),
);

const LOWER_BOXES = idsOf(BOXES.filter((box) => !isUpper(box)));

export const LettersSchema = dictionary(
  word(LOWER_BOXES, (say) => say.keymap.notLowerBox(LOWER_BOXES)),
  LetterSchema,
);

const DealtAsSchema = v.optional(between(0, MOST_SEATS - 1));
export const ChallengerSchema = fields({
  name: NameSchema,
  score: v.nullable(ScoreSchema),
  aids: v.optional(v.array(word(AIDS))),
});

export const DuelistSchema: Schema<Duelist> = fields({
  name: NameSchema,
  gameId: IdSchema,
  revision: CountSchema,
  choices: v.pipe(textUpTo(1000), v.transform(choicesSpelled)),
  aids: v.array(word(AIDS)),
});

/** A duelist's choices can be checked only together with the rules and the dice. */
export const withPlayableCards = <T>(
  find: (value: T) => [Terms, ...(Duelist | undefined)[]],
): v.RawCheckAction<T> =>
  must(
    (value) => {
      const [terms, ...duelists] = find(value);
      return duelists.every((it) => !it || tryChoices(terms, it.choices));
    },
    (say) => say.game.impossibleCard,
  );

export const SetupSchema = fields({
  rules: RulesSchema,
  letters: LettersSchema,
  dice: GeneratorSchema,
  honour: v.boolean(),
  seats: v.pipe(
    v.array(fields({ name: NameSchema, level: v.nullable(word(LEVELS)) })),
    v.minLength(1),
    v.maxLength(MOST_SEATS),
  ),
  order: word(ORDERS),
  dealtAs: DealtAsSchema,
  challenger: v.optional(ChallengerSchema),
  friend: v.optional(DuelistSchema),
  timers: v.optional(v.boolean()),
  classic: v.optional(word(CLASSICS)),
});

/** Values of the registers that games use, by their two digits. */
export const RegisterValuesSchema = dictionary(
  v.pipe(v.string(), v.regex(/^[0-2]\d$/)),
  ValueSchema,
);

const TypedEventSchema = orElse(
  v.union([
    KeySchema,
    word([OLD_BACK]),
    fields({ resume: RegisterValuesSchema }),
    fields({
      adjust: fields({
        letters: LettersSchema,
        honour: v.boolean(),
        timers: v.optional(v.boolean()),
      }),
    }),
  ]),
  (say, found) => say.game.notEvent(found),
);

/** A backup holds half a million keys, nearly all as we spell them, so those take a short cut. */
const KEYS = new Set<unknown>(KEY_NAMES);
const PlainKeySchema = v.custom<KeyName>(() => true);
const EventSchema = v.lazy((event) => (KEYS.has(event) ? PlainKeySchema : TypedEventSchema));

const SeedSchema = v.pipe(
  v.union([v.string(), v.number()]),
  readBy((seed) => parseNumber(String(seed))),
);

export const TERMS_FIELDS = {
  rules: RulesSchema,
  dice: GeneratorSchema,
  seed: SeedSchema,
  dealtAs: DealtAsSchema,
};

/**
 * From version 3, ← with real dice spares the dice that were kept, and SHIFT erases any die. From
 * version 4, duplicate dice are sound.
 */
export const LOG_VERSION = 4;

/** For a game, a record or a challenge of a version in which duplicate dice were loaded. */
export const withLoadedDice = <T extends { readonly dice: Generator }>(old: T): T =>
  old.dice === 'duplicate' ? { ...old, dice: 'loaded' } : old;

const StoredLogSchema = fields({
  version: v.optional(versionUpTo(LOG_VERSION), 2),
  setup: SetupSchema,
  seed: SeedSchema,
  events: v.array(EventSchema),
});

/** Every log is read by this, wherever it is stored, so an old one keeps its meaning everywhere. */
export const LogSchema: Schema<Log> = v.pipe(
  StoredLogSchema,
  v.transform(({ version, setup, seed, events }): Log => {
    const hasOldBack = version < 3 && setup.dice === 'real';
    return {
      setup: version < 4 ? withLoadedDice(setup) : setup,
      seed,
      events: events.map((it) => (hasOldBack && it === 'BACK' ? OLD_BACK : it)),
    };
  }),
  withPlayableCards((log: Log) => [termsOf(log), log.setup.friend]),
);

function storeEvent(event: LogEvent): unknown {
  if (typeof event === 'string' || 'adjust' in event) return event;
  const edits = Object.entries(event.resume).map(([at, value]) => [at, spellValue(value)]);
  return { resume: Object.fromEntries(edits) };
}

export const storeLog = ({ setup, seed, events }: Log): object => ({
  version: LOG_VERSION,
  setup,
  seed: spellValue(seed),
  events: events.map(storeEvent),
});
