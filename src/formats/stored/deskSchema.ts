/** The stored shape of a desk and its game. Whatever passes here, the core can run. */
import * as v from 'valibot';
import { DICE_COUNT, THROWS_PER_TURN } from '../../game/dice.ts';
import { spellValue } from '../../hp41/value.ts';
import { isRunning, type Desk } from '../../match/desk.ts';
import { MOST_SEATS, type Game } from '../../match/game.ts';
import { deskWith } from '../../match/ownRegisters.ts';
import { sizeOf } from '../../yams/layout.ts';
import { boxAskedFor } from '../../yams/machine.ts';
import { findFault, throwsLeft, turnsLeft } from '../../yams/registers.ts';
import { CalculatorSchema, storeCalculator, ValueSchema } from './calculatorSchema.ts';
import {
  BoxSchema,
  ExclusionsSchema,
  IdSchema,
  LogSchema,
  RevisionsSchema,
  SetupSchema,
  storeLog,
} from '../gameSchema.ts';
import { between, dictionary, fields, must, textUpTo, word, type Schema } from '../schema.ts';

const CardSchema = fields({
  scores: dictionary(BoxSchema, between(0, 999)),
  extras: between(0, 99),
});

const SeatIndexSchema = between(0, MOST_SEATS - 1);
const FractionSchema = v.pipe(v.number(), v.minValue(0), v.ltValue(1));

export const RegistersSchema = v.pipe(v.array(ValueSchema), v.maxLength(100));

export const SCRATCH_FIELDS = {
  marks: v.array(between(1, DICE_COUNT)),
  kept: v.optional(v.array(between(1, DICE_COUNT)), []),
  lastEntered: v.optional(between(1, DICE_COUNT)),
  question: v.nullable(
    v.union([
      fields({ kind: word(['die']), text: v.literal('') }),
      fields({ kind: word(['box']), text: v.literal('') }),
      fields({
        kind: word(['fiveAlike']),
        text: v.literal(''),
        box: BoxSchema,
        points: between(0, 999),
      }),
      fields({
        kind: word(['name']),
        text: textUpTo(24),
        shifted: v.optional(v.boolean(), false),
      }),
      fields({
        kind: word(['points']),
        text: v.pipe(v.string(), v.regex(/^\d{0,3}$/)),
        box: BoxSchema,
        disputed: v.nullable(between(0, 999)),
      }),
    ]),
  ),
  fair: v.nullable(
    fields({ c: between(0, 2 ** 32), s0: FractionSchema, s1: FractionSchema, s2: FractionSchema }),
  ),
};

/** The fields of a game that all versions of the desk share. */
export const GAME_FIELDS = {
  id: IdSchema,
  revisions: RevisionsSchema,
  setup: SetupSchema,
  log: LogSchema,
  seat: SeatIndexSchema,
  players: v.array(fields({ card: v.nullable(CardSchema), exclusions: ExclusionsSchema })),
  lastFilled: v.nullable(
    fields({ seat: SeatIndexSchema, box: BoxSchema, voided: v.optional(between(0, 999), 0) }),
  ),
};

/** Up to version 2 of the desk, a paused game was stored as `suspended`. */
const PausedSchema = v.pipe(
  word(['paused', 'suspended']),
  v.transform(() => 'paused' as const),
);

const StageSchema = v.union([
  fields({ kind: word(['running', 'over']) }),
  fields({ kind: PausedSchema, registers: RegistersSchema, timedOut: v.boolean() }),
]);

function isCoherentGame({ setup, players, seat, stage, scratch, lastFilled }: Game): boolean {
  const { rules, seats } = setup;
  const isInRegisters = (at: number): boolean => at === seat && stage.kind !== 'over';
  const named = [lastFilled?.box, boxAskedFor(scratch)];
  return (
    players.length === seats.length &&
    seat < seats.length &&
    players.every(({ card }, at) => (card === null) === isInRegisters(at)) &&
    named.every((id) => !id || rules.boxes.some((box) => box.id === id)) &&
    (stage.kind !== 'paused' || stage.registers.length === sizeOf(rules))
  );
}

function isCoherent(desk: Desk): boolean {
  if (!isRunning(desk)) return !desk.game || isCoherentGame(desk.game);
  const { calculator, game } = desk;
  if (!isCoherentGame(game) || !calculator.on || findFault(calculator, game.setup)) return false;
  return turnsLeft(calculator) > 0 && throwsLeft(calculator) < THROWS_PER_TURN;
}

export const coherentDesk = must(isCoherent, (say) => say.game.incoherent);

export const GameSchema: Schema<Game> = v.pipe(
  fields({ ...GAME_FIELDS, stage: StageSchema, scratch: fields(SCRATCH_FIELDS) }),
  // The setup is stored twice. The dice and the friend are taken from the log's copy, because
  // `LogSchema` has upgraded old duplicate dice there, and checked the friend's card.
  v.transform((game) => ({
    ...game,
    kind: 'builtIn' as const,
    setup: { ...game.setup, dice: game.log.setup.dice, friend: game.log.setup.friend },
  })),
);

/** A game that is stored without its calculator. */
export const gameThatIs = (kind: 'paused' | 'over'): Schema<Game> =>
  v.pipe(
    GameSchema,
    must(
      (game: Game) => game.stage.kind === kind && isCoherentGame(game),
      (say) => say.game.incoherent,
    ),
  );

export const DeskSchema: Schema<Desk> = v.pipe(
  fields({
    calculator: CalculatorSchema,
    game: v.nullable(GameSchema),
    spentSeed: v.nullable(ValueSchema),
    leftovers: RegistersSchema,
  }) as Schema<Desk>,
  coherentDesk,
);

/** Version 2 did not note which values in the registers a game had left there. */
export const Version2DeskSchema: Schema<Desk> = v.pipe(
  fields({ calculator: CalculatorSchema, game: v.nullable(GameSchema) }),
  v.transform(({ calculator, game }) => deskWith(calculator, game)),
  coherentDesk,
);

export function storeGame(game: Game): object {
  const { log, stage } = game;
  const registers = stage.kind === 'paused' ? stage.registers.map(spellValue) : undefined;
  return { ...game, kind: undefined, log: storeLog(log), stage: { ...stage, registers } };
}

export const storeDesk = ({ calculator, game, spentSeed, leftovers }: Desk): object => ({
  calculator: storeCalculator(calculator),
  game: game && storeGame(game),
  spentSeed: spentSeed === null ? null : spellValue(spentSeed),
  leftovers: leftovers.map(spellValue),
});
