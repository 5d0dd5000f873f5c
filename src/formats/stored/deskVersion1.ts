/**
 * Version 1 called the desk a table. Its calculator ran for as long as the game did, with the
 * game's display written into it, and the seat in play had a second, older copy of its card.
 */
import * as v from 'valibot';
import { atRest } from '../../hp41/calculator.ts';
import type { Desk } from '../../match/desk.ts';
import { deskWith } from '../../match/ownRegisters.ts';
import { sizeOf } from '../../yams/layout.ts';
import { CalculatorSchema } from './calculatorSchema.ts';
import { coherentDesk, GAME_FIELDS, RegistersSchema, SCRATCH_FIELDS } from './deskSchema.ts';
import { check, fields, readBy, word, type Schema } from '../schema.ts';

const TableSchema = fields({
  calculator: CalculatorSchema,
  run: fields({ stage: word(['idle', 'playing', 'over']), ...SCRATCH_FIELDS }),
  game: v.nullable(fields({ ...GAME_FIELDS, suspendedWith: v.nullable(RegistersSchema) })),
});

const RunningSchema = fields({ calculator: fields({ running: v.boolean() }) });

function migrate(json: unknown): Desk {
  const { calculator, run, game: old } = check(TableSchema, json);
  const { running } = check(RunningSchema, json).calculator;
  const { stage, ...scratch } = run;
  if (!old) return deskWith(calculator);
  const { suspendedWith, ...kept } = { ...old, kind: 'builtIn' as const };
  if (stage !== 'playing')
    return deskWith(calculator, { ...kept, scratch, stage: { kind: 'over' } });

  const players = old.players.map((it, seat) => (seat === old.seat ? { ...it, card: null } : it));
  const game = { ...kept, scratch, players };
  if (running) return deskWith(atRest(calculator), { ...game, stage: { kind: 'running' } });
  const registers = suspendedWith ?? calculator.registers.slice(0, sizeOf(old.setup.rules));
  return deskWith(calculator, {
    ...game,
    stage: { kind: 'paused', registers, timedOut: false },
  });
}

export const Version1DeskSchema: Schema<Desk> = v.pipe(v.unknown(), readBy(migrate), coherentDesk);
