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
import { RULE_IDS, RULE_SETS, rulesById } from '../variants/ruleSets.ts';
import { CalculatorSchema, ValueSchema } from './calculatorSchema.ts';
import { LIMITS } from './limits.ts';

const BOXES = RULE_SETS.flatMap((rules) => rules.boxes);
const idsOf = (boxes: typeof BOXES): string[] => [...new Set(boxes.map((box) => box.id))];

export const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

export const NameSchema = text(LIMITS.nameCharacters);
export const TimeSchema = between(0, 8e15);
export const IdSchema = text(60);
export const ExclusionsSchema = v.array(v.picklist(EXCLUSIONS));
export const KeySchema = v.picklist(KEY_NAMES, (issue) => `no key is called ${issue.received}`);

const BoxSchema = v.picklist(idsOf(BOXES));

export const LettersSchema = v.record(
  v.picklist(
    idsOf(BOXES.filter((box) => !isUpper(box))),
    (issue) => `not a lower box; use ${issue.expected}`,
  ),
  v.picklist([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ+-'], 'must be one letter from A to Z, + or -'),
);

export const SetupSchema = v.object({
  rules: v.pipe(v.picklist(RULE_IDS), v.transform(rulesById)),
  letters: LettersSchema,
  dice: v.picklist(GENERATORS),
  honour: v.boolean(),
  seats: v.pipe(
    v.array(v.object({ name: NameSchema, level: v.nullable(v.picklist(LEVELS)) })),
    v.minLength(1),
    v.maxLength(MOST_SEATS),
  ),
  order: v.picklist(ORDERS),
});

const EventSchema = v.union(
  [
    KeySchema,
    v.object({ resume: v.record(v.pipe(v.string(), v.regex(/^[0-2]\d$/)), ValueSchema) }),
    v.object({ adjust: v.object({ letters: LettersSchema, honour: v.boolean() }) }),
  ],
  (issue) => `${issue.received} is not a key, a resume or an adjustment`,
);

const SeedSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parseNumber(String(dataset.value));
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);

export const LogSchema = v.object({
  setup: SetupSchema,
  seed: SeedSchema,
  events: v.array(EventSchema),
});

const CardSchema = v.object({
  scores: v.record(BoxSchema, between(0, 999)),
  extras: between(0, 99),
});

const SeatIndexSchema = between(0, MOST_SEATS - 1);

const GameSchema = v.object({
  id: IdSchema,
  setup: SetupSchema,
  log: LogSchema,
  seat: SeatIndexSchema,
  players: v.array(v.object({ card: CardSchema, exclusions: ExclusionsSchema })),
  lastFilled: v.nullable(v.object({ seat: SeatIndexSchema, box: BoxSchema })),
  suspendedWith: v.nullable(v.pipe(v.array(ValueSchema), v.maxLength(22))),
});

const FractionSchema = v.pipe(v.number(), v.minValue(0), v.ltValue(1));

const RunSchema = v.object({
  stage: v.picklist(['idle', 'playing', 'over']),
  marks: v.array(between(1, 5)),
  question: v.nullable(
    v.variant('kind', [
      v.object({ kind: v.literal('name'), text: text(24) }),
      v.object({
        kind: v.literal('points'),
        text: v.pipe(v.string(), v.regex(/^\d{0,3}$/)),
        box: BoxSchema,
        disputed: v.nullable(between(0, 999)),
      }),
    ]),
  ),
  fair: v.nullable(
    v.object({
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

export const TableSchema: v.GenericSchema<unknown, Table> = v.pipe(
  v.object({ calculator: CalculatorSchema, run: RunSchema, game: v.nullable(GameSchema) }),
  v.check((table) => isCoherent(table), 'the game and the registers disagree'),
);
