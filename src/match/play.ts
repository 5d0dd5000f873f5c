/** A game from its start to its end. Where the program cannot go on, these throw a Halt. */
import { EMPTY_CARD } from '../game/card.ts';
import { THROWS_PER_TURN } from '../game/dice.ts';
import { atRest, recall, withinModule } from '../hp41/calculator.ts';
import { twoDigits } from '../hp41/display/lines.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Calculator } from '../hp41/state.ts';
import { spellValue, type Value } from '../hp41/value.ts';
import { keysToRepeat } from '../yams/keystrokes.ts';
import { SEED, sizeOf } from '../yams/layout.ts';
import type { Reaction } from '../yams/machine.ts';
import { findFault, throwsLeft, turnsLeft } from '../yams/registers.ts';
import { firstThrow, prepareGame, react } from '../yams/yams.ts';
import {
  calculatorAsShown,
  isRunning,
  machineOf,
  statusOf,
  type Desk,
  type DeskWithGame,
} from './desk.ts';
import { afterEdit, afterFill, afterStart, afterThrow } from './eligibility.ts';
import { settingAside, factOf, following, type Fact, type Step } from './facts.ts';
import { logged, seatConfig, type Game, type Setup } from './game.ts';
import { changedRegisters, withLeftovers } from './ownRegisters.ts';
import { passTurn } from './turns.ts';

/** Applies the game's answer to a key: its new state, the keys for its log, and any exclusion. */
function applyReaction(before: DeskWithGame, { machine, facts }: Reaction): DeskWithGame {
  const { calculator, scratch } = machine;
  const keys = facts.flatMap((fact) => keysToRepeat(fact, before.game.setup));
  const game = afterThrow(logged({ ...before.game, scratch }, keys), recall(calculator, SEED));
  const filled = factOf(facts, 'filled');
  if (!filled) return { ...before, calculator, game };
  const lastFilled = { seat: game.seat, box: filled.box, voided: filled.voided };
  return { ...before, calculator, game: afterFill({ ...game, lastFilled }, filled) };
}

function beginTurn(desk: DeskWithGame): Step {
  const reaction = firstThrow(machineOf(desk), seatConfig(desk.game));
  return { desk: applyReaction(desk, reaction), facts: reaction.facts };
}

function endTurn(before: DeskWithGame): Step {
  const desk = passTurn(before);
  if (statusOf(desk) === 'over')
    return { desk: withLeftovers(desk, desk.game.setup), facts: [{ kind: 'finished' }] };
  return following([{ kind: 'seated', seat: desk.game.seat }], beginTurn(desk));
}

/** Without a seed of its own, the game is dealt from R00. */
export function start(before: Desk, setup: Setup, id?: string, ownSeed?: Value): Step {
  const { calculator, scratch } = prepareGame(before.calculator, setup, ownSeed);
  const seed = ownSeed ?? recall(before.calculator, SEED);
  const spentSeed = ownSeed === undefined ? recall(calculator, SEED) : before.spentSeed;
  const game = afterStart({
    kind: 'builtIn',
    id: id ?? spellValue(seed),
    revisions: [],
    setup,
    log: { setup, seed, events: [] },
    stage: { kind: 'running' },
    scratch,
    seat: 0,
    players: setup.seats.map((_, seat) => ({
      card: seat === 0 ? null : EMPTY_CARD,
      exclusions: [],
    })),
    lastFilled: null,
  });
  const opening: Fact[] = [
    ...settingAside(before.game),
    { kind: 'started' },
    { kind: 'seated', seat: 0 },
  ];
  return following(opening, beginTurn({ ...before, calculator, game, spentSeed }));
}

export function play(before: DeskWithGame, key: KeyName): Step {
  const machine = machineOf(before);
  const reaction = react(machine, seatConfig(before.game), key);
  const { facts } = reaction;
  if (reaction.machine === machine) return { desk: before, facts };
  const desk = applyReaction(before, reaction);
  return factOf(facts, 'filled') ? following(facts, endTurn(desk)) : { desk, facts };
}

/** Stops a running game where it stands. Its ALPHA, flags and display stay on the calculator. */
export function pause(desk: Desk, timedOut = false): Desk {
  if (!isRunning(desk)) return desk;
  const game: Game = { ...desk.game, scratch: { ...desk.game.scratch, marks: [], question: null } };
  const calculator = calculatorAsShown({ ...desk, game });
  const registers = calculator.registers.slice(0, sizeOf(game.setup.rules));
  const stage = { kind: 'paused', registers, timedOut } as const;
  return withLeftovers({ ...desk, calculator, game: { ...game, stage } }, game.setup);
}

/** Pauses the game, stops any program, and ends whatever was half typed. */
export function interrupted(before: Desk): Desk {
  const desk = pause(before);
  const { calculator, game } = desk;
  const stage = game?.stage.kind === 'paused' && { ...game.stage, timedOut: false };
  return { ...desk, calculator: atRest(calculator), game: stage ? { ...game, stage } : game };
}

/**
 * As `interrupted`, and with the program pointer in the built-in YAMS, so that R/S reaches the
 * game.
 */
export function readyForGame(before: Desk): Desk {
  const desk = interrupted(before);
  return { ...desk, calculator: withinModule(desk.calculator) };
}

function withEditsLogged(calculator: Calculator, game: Game): Game {
  const edits = changedRegisters({ calculator, game }).map((register): [string, Value] => [
    twoDigits(register),
    recall(calculator, register),
  ]);
  return edits.length > 0 ? afterEdit(logged(game, [{ resume: Object.fromEntries(edits) }])) : game;
}

/** Resumes from the registers as they now are. An edit may have ended the turn, or the whole card. */
export function resume(before: DeskWithGame): Step {
  const { calculator, game } = before;
  const fault = findFault(calculator, game.setup);
  if (fault) throw fault;
  const running: Game = { ...withEditsLogged(calculator, game), stage: { kind: 'running' } };
  const desk = { ...before, game: running };
  const facts: Fact[] = [{ kind: 'resumed' }];
  if (turnsLeft(calculator) === 0) return following(facts, endTurn(desk));
  if (throwsLeft(calculator) === THROWS_PER_TURN) return following(facts, beginTurn(desk));
  return { desk, facts };
}
