/** The one way in: a pure function from the table and an event to the next table and its cues. */
import { EMPTY_CARD } from '../game/card.ts';
import type { Move } from '../game/move.ts';
import type { KeyName } from '../hp41/keys.ts';
import { press as pressCalculator, tick, type Host } from '../hp41/press.ts';
import { recall } from '../hp41/state.ts';
import { fromNumber, type Value } from '../hp41/value.ts';
import { isStuck } from '../yams/generator.ts';
import { Halt, LABEL, withRun, type Cue, type Machine } from '../yams/machine.ts';
import { SEED, throwsLeft, turnsLeft, twoDigits } from '../yams/registers.ts';
import { showTurn } from '../yams/screen.ts';
import * as yams from '../yams/yams.ts';
import { exclude, gameId, logged } from './table.ts';
import type { Exclusion, Game, Setup, Table } from './table.ts';
import { announceSeat, passTurn } from './turns.ts';

/** A key, one of the game's two timers running out, or the calculator's own clock. */
export type Event = KeyName | 'TIMEOUT' | 'TICK';

export interface Context {
  /** For the next game that starts. A game in progress keeps its own. */
  readonly setup: Setup;
  readonly now: Host['now'];
}

export interface Step {
  readonly table: Table;
  readonly cues: readonly Cue[];
  readonly move?: Move;
}

/** The calculator's clock knows no time zones: it reads local time as if that were UTC. */
export const wallClock = (date: Date): number => date.getTime() - date.getTimezoneOffset() * 60_000;

const EXAMPLE_SEED = fromNumber(41);

export function step(table: Table, event: Event, context: Context): Step {
  try {
    const { game, calculator } = table;
    if (!game || !calculator.running) return calculate(table, event, context);
    if (event === 'TICK') return { table, cues: [] };
    if (event === 'ON') return calculate(suspend(table), event, context);
    if (event !== 'TIMEOUT') return play(table, game, event);
    // When time is up the dice stand, but no box is ever filled for the player.
    if (throwsLeft(calculator) > 0) return play(table, game, 'R/S');
    return { table: suspend(table), cues: [] };
  } catch (error) {
    return halt(table, error);
  }
}

function calculate(before: Table, event: Event, { setup, now }: Context): Step {
  const host = { labels: [LABEL], now };
  if (event === 'TIMEOUT') return { table: before, cues: [] };
  if (event === 'TICK') {
    return { table: { ...before, calculator: tick(before.calculator, host) }, cues: [] };
  }
  const { calculator, cues, call } = pressCalculator(before.calculator, event, host);
  const table = { ...before, calculator };
  if (!call || (call === 'resume' && !table.game)) return { table, cues };
  try {
    const resumes = call === 'resume' && table.run.stage === 'playing';
    return resumes && table.game ? resume(table, table.game) : start(table, setup, now);
  } catch (error) {
    return halt(table, error);
  }
}

function start(table: Table, setup: Setup, now: number): Step {
  const machine = yams.start(table, setup);
  const seed = recall(table.calculator, SEED);
  const exclusions: Exclusion[] = [];
  if (seed === EXAMPLE_SEED) exclusions.push('example-seed');
  if (setup.dice === 'original' && isStuck(seed)) exclusions.push('stuck-seed');
  const game: Game = {
    id: gameId(now, seed),
    setup,
    log: { setup, seed, events: [] },
    seat: 0,
    players: setup.seats.map(() => ({ card: EMPTY_CARD, exclusions })),
    lastFilled: null,
    suspendedWith: null,
  };
  return proceed(machine, game, announceSeat(game));
}

function play(table: Table, before: Game, key: KeyName): Step {
  const { machine, cues, move, keys = [], overstated } = yams.press(table, before.setup, key);
  if (machine === table) return { table, cues };
  const game = logged(overstated ? exclude(before, 'overstated', before.seat) : before, ...keys);
  if (!move || 'keep' in move) return { ...proceed(machine, game, cues), move };
  const lastFilled = { seat: game.seat, box: move.box };
  return { ...proceed(...passTurn(machine, { ...game, lastFilled })), move };
}

function resume(table: Table, before: Game): Step {
  const { machine, cues } = yams.resume(table, before.setup);
  const changes: Record<string, Value> = {};
  before.suspendedWith?.forEach((old, register) => {
    const value = recall(table.calculator, register);
    if (value !== old) changes[twoDigits(register)] = value;
  });
  const resumed = { ...before, suspendedWith: null };
  const edited = Object.keys(changes).length > 0;
  const game = edited ? exclude(logged(resumed, { resume: changes }), 'edited') : resumed;
  const filledByHand = turnsLeft(machine.calculator) === 0;
  return filledByHand ? proceed(...passTurn(machine, game)) : proceed(machine, game, cues);
}

function proceed(before: Machine, game: Game, earlier: readonly Cue[]): Step {
  const { machine, cues } = yams.proceed(before, game.setup);
  // A seed can also sink to zero in mid-game, and zero it stays.
  const sunk = game.setup.dice === 'original' && recall(machine.calculator, SEED) === fromNumber(0);
  return {
    table: { ...machine, game: sunk ? exclude(game, 'stuck-seed') : game },
    cues: [...earlier, ...cues],
  };
}

/** Stops a running program where it stands, and notes the registers to tell later edits by. */
export function suspend(table: Table): Table {
  const { game } = table;
  if (!game || !table.calculator.running) return table;
  const { calculator, run } = showTurn(withRun(table, { marks: [], question: null }), game.setup);
  const suspendedWith = calculator.registers.slice(0, game.setup.rules.size);
  return { calculator: { ...calculator, running: false }, run, game: { ...game, suspendedWith } };
}

function halt(before: Table, error: unknown): Step {
  if (!(error instanceof Halt)) throw error;
  const table = suspend(before);
  return {
    table: { ...table, calculator: { ...table.calculator, message: error.message } },
    cues: [{ kind: 'refusal', reason: error.reason }],
  };
}
