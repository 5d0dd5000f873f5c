/** The stored shape of games and tables. Whatever passes here, the core can run. */
import * as v from 'valibot';
import { THROWS_PER_TURN } from '../game/dice.ts';
import { isUpper } from '../game/rules.ts';
import { KEY_NAMES } from '../hp41/keys.ts';
import { parseNumber } from './number.ts';
import { GENERATORS } from '../yams/machine.ts';
import { findFault, throwsLeft, turnsLeft } from '../yams/registers.ts';
import { LEVELS } from '../solver/levels.ts';
import { EXCLUSIONS, MOST_SEATS, ORDERS, type Table } from '../match/table.ts';
import { RULE_SETS } from '../variants/ruleSets.ts';
import { CalculatorSchema, ValueSchema } from './calculatorSchema.ts';
import { fold, keyCalled } from './keyNames.ts';
import { LIMITS } from './limits.ts';
import { parseRules } from './options.ts';
import { between, dictionary, fields, must, orElse, readBy, word, type Schema } from './schema.ts';

const BOXES = RULE_SETS.flatMap((rules) => rules.boxes);
const idsOf = (boxes: typeof BOXES): string[] => [...new Set(boxes.map((box) => box.id))];

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

export const NameSchema = text(LIMITS.nameCharacters);
export const TimeSchema = between(0, 8e15);
export const IdSchema = text(60);
export const ExclusionsSchema = v.array(word(EXCLUSIONS));
export const RulesSchema = v.pipe(v.string(), readBy(parseRules));
export const GeneratorSchema = word(GENERATORS);

/** A digit may go without quotes, and a key by its legend. */
const keyName = (typed: unknown): unknown =>
  (['string', 'number'].includes(typeof typed) && keyCalled(String(typed).trim())) || typed;

export const KeySchema = v.pipe(
  v.unknown(),
  v.transform(keyName),
  word(KEY_NAMES, (say, found) => say.keymap.unknownKey(found)),
);

const BoxSchema = word(idsOf(BOXES));

const LOWER_BOXES = idsOf(BOXES.filter((box) => !isUpper(box)));

export const LettersSchema = dictionary(
  word(LOWER_BOXES, (say) => say.keymap.notLowerBox(LOWER_BOXES)),
  v.pipe(
    v.string(),
    v.transform((letter): unknown => fold(letter)),
    word([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ+-'], (say) => say.keymap.notLetter),
  ),
);

const SetupSchema = fields({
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
});

const EventSchema = orElse(
  v.union([
    KeySchema,
    fields({ resume: dictionary(v.pipe(v.string(), v.regex(/^[0-2]\d$/)), ValueSchema) }),
    fields({ adjust: fields({ letters: LettersSchema, honour: v.boolean() }) }),
  ]),
  (say, found) => say.game.notEvent(found),
);

export const SeedSchema = v.pipe(
  v.union([v.string(), v.number()]),
  readBy((seed) => parseNumber(String(seed))),
);

export const LOG_FIELDS = { setup: SetupSchema, seed: SeedSchema, events: v.array(EventSchema) };

export const LogSchema = fields(LOG_FIELDS);

const CardSchema = fields({
  scores: dictionary(BoxSchema, between(0, 999)),
  extras: between(0, 99),
});

const SeatIndexSchema = between(0, MOST_SEATS - 1);

const GameSchema = fields({
  id: IdSchema,
  setup: SetupSchema,
  log: LogSchema,
  seat: SeatIndexSchema,
  players: v.array(fields({ card: CardSchema, exclusions: ExclusionsSchema })),
  lastFilled: v.nullable(fields({ seat: SeatIndexSchema, box: BoxSchema })),
  suspendedWith: v.nullable(v.pipe(v.array(ValueSchema), v.maxLength(22))),
});

const FractionSchema = v.pipe(v.number(), v.minValue(0), v.ltValue(1));

const RunSchema = fields({
  stage: word(['idle', 'playing', 'over']),
  marks: v.array(between(1, 5)),
  question: v.nullable(
    v.union([
      fields({ kind: word(['name']), text: text(24) }),
      fields({
        kind: word(['points']),
        text: v.pipe(v.string(), v.regex(/^\d{0,3}$/)),
        box: BoxSchema,
        disputed: v.nullable(between(0, 999)),
      }),
    ]),
  ),
  fair: v.nullable(
    fields({
      c: between(0, 2 ** 32),
      s0: FractionSchema,
      s1: FractionSchema,
      s2: FractionSchema,
    }),
  ),
});

function isCoherent({ calculator, run, game }: Table): boolean {
  if (!game) return run.stage === 'idle' && !calculator.running;
  const { rules, seats } = game.setup;
  if (game.players.length !== seats.length || game.seat >= seats.length) return false;
  if (!calculator.running) return run.stage !== 'idle';
  if (run.stage !== 'playing' || !calculator.on || findFault(calculator, rules)) return false;
  return turnsLeft(calculator) > 0 && throwsLeft(calculator) < THROWS_PER_TURN;
}

export const TableSchema: Schema<Table> = v.pipe(
  fields({ calculator: CalculatorSchema, run: RunSchema, game: v.nullable(GameSchema) }),
  must(
    (table) => isCoherent(table),
    (say) => say.game.incoherent,
  ),
);
