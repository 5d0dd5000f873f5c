/**
 * The game that the copy of YAMS is playing, read from its registers and flags so that the dice and
 * the scorecard can show it. It is never on the desk: it has no log, and never reaches the records.
 */
import { openBoxes } from '../game/card.ts';
import { DIE_NUMBERS } from '../game/dice.ts';
import { isUpper } from '../game/rules.ts';
import { atRest, runsProgram, withinModule } from '../hp41/calculator.ts';
import { flag } from '../hp41/flags.ts';
import { instructionText } from '../hp41/program/instruction.ts';
import { instructionAt, linesIn } from '../hp41/program/memory.ts';
import { goToLocation, presentLocation, removeProgram } from '../hp41/program/programs.ts';
import { CLEARED, type Calculator, type Line } from '../hp41/state.ts';
import { memoize } from '../memoize.ts';
import { DISPLAY_LINE, editionIn } from '../yams/edition.ts';
import { registersUsedBy, SEED } from '../yams/layout.ts';
import { BLANK } from '../yams/machine.ts';
import { findFault, readCard, throwsLeft, turnsLeft } from '../yams/registers.ts';
import { UPPER_FLAGS } from '../yams/screen.ts';
import { inProgress, type Desk } from './desk.ts';
import { factOf, following, type Step } from './facts.ts';
import { SOLO, type YamsCopyGame, type Setup, type Stage } from './game.ts';
import { findYamsCopy, isInYamsCopy } from './yamsCopy.ts';
import { leftoverIn, withLeftovers } from './ownRegisters.ts';

/** Flags 5 to 9 mark the dice 1 to 5. */
const MARK_FLAGS_FROM = 4;

function linesOfCopy(calculator: Calculator): string[] {
  const copy = findYamsCopy(calculator);
  return copy ? linesIn(calculator, copy).map((line) => instructionText(line.instruction)) : [];
}

/** Reading the copy takes longer than running a move of it, so it is done once for each edit. */
const setupIn = memoize((lines: readonly Line[]): Setup | null => {
  const edition = editionIn(linesOfCopy({ ...CLEARED, lines }));
  return edition && { ...SOLO, ...edition };
});

/** Null without a copy, or if it is some other program of that name. */
export const setupOfCopy = ({ lines }: Calculator): Setup | null => setupIn(lines);

function stageOf(calculator: Calculator, setup: Setup): Stage | null {
  const { atTop, pointer, registers } = calculator;
  const fault = findFault(calculator, setup);
  // R19 is counted down a few lines after a box is filled.
  if (fault && fault.refusal.code !== 'wrongTurnsLeft') return null;
  if (!fault && turnsLeft(calculator) === 0) return { kind: 'over' };
  if (runsProgram(calculator)) return { kind: 'running' };
  if (fault || atTop) return null;
  const timedOut = instructionText(instructionAt(calculator, pointer - 1)) === 'PROMPT';
  return { kind: 'paused', registers, timedOut };
}

/** Null unless the program pointer is in the copy, and the registers hold a game. */
export function gameOfCopy({ calculator, game }: Desk, setup: Setup): YamsCopyGame | null {
  const stage = !game && isInYamsCopy(calculator) && stageOf(calculator, setup);
  if (!stage) return null;
  const canThrow = stage.kind === 'running' && throwsLeft(calculator) > 0;
  const marks = DIE_NUMBERS.filter((at) => canThrow && flag(calculator, MARK_FLAGS_FROM + at));
  const card = stage.kind === 'over' ? readCard(calculator, setup.rules) : null;
  return {
    kind: 'yamsCopy',
    setup,
    stage,
    scratch: { ...BLANK, marks },
    seat: 0,
    players: [{ card, exclusions: [] }],
    lastFilled: null,
  };
}

/** The copy's place among the programs. */
function indexOfCopy(calculator: Calculator): number | undefined {
  const copy = findYamsCopy(calculator);
  return copy && presentLocation({ ...calculator, pointer: copy.first }).program;
}

export function withoutYamsCopy(desk: Desk): Desk {
  const program = indexOfCopy(desk.calculator);
  if (program === undefined) return desk;
  const calculator = removeProgram(desk.calculator, program);
  // A built-in game that is running keeps the pointer.
  return { ...desk, calculator: desk.calculator.inModule ? withinModule(calculator) : calculator };
}

/**
 * Stops the calculator at the line from which R/S starts a game on the copy, or goes on with its
 * last one.
 */
export function readiedInCopy(desk: Desk, game: 'new' | 'last'): Desk {
  const program = indexOfCopy(desk.calculator);
  if (program === undefined) return desk;
  const line = game === 'new' ? 0 : linesOfCopy(desk.calculator).indexOf(DISPLAY_LINE) + 1;
  const calculator = goToLocation(desk.calculator, { program, line });
  return { ...desk, calculator: { ...atRest(calculator), returns: [] } };
}

/** Whether the registers hold an unfinished game of the copy, wherever the pointer now is. */
export function copyHasGameInProgress(desk: Desk): boolean {
  const { calculator, game } = desk;
  const setup = setupOfCopy(calculator);
  if (game || !setup) return false;
  if (inProgress({ calculator, game: gameOfCopy(desk, setup) })) return true;
  if (findFault(calculator, setup) || turnsLeft(calculator) === 0) return false;
  // A built-in game leaves such registers behind too, but it clears the flags of its open boxes.
  const hasOpenUpperBox = openBoxes(setup.rules, readCard(calculator, setup.rules)).some(isUpper);
  return !hasOpenUpperBox || UPPER_FLAGS.some((number) => flag(calculator, number));
}

/**
 * The registers of the copy's dice and card. R00 is left out, since the copy deals from whatever is
 * there.
 */
export const COPY_REGISTERS = registersUsedBy(SOLO).filter((register) => register !== SEED);

/** Notes that the copy wrote these registers, so that they are not taken for a person's own values. */
export const withCopyLeftovers = (desk: Desk): Desk => withLeftovers(desk, SOLO);

/**
 * Looks at what a step wrote to the copy's registers. What the copy itself wrote is noted as a
 * game's. If anything else writes over an unfinished game of the copy, the calculator is set aside
 * as it was just before.
 */
export function watchCopyRegisters(before: Desk, next: Step): Step {
  const [old, now] = [before.calculator, next.desk.calculator];
  if (before.game || next.desk.game || !findYamsCopy(old)) return next;
  const written = registersUsedBy(SOLO).filter((at) => old.registers[at] !== now.registers[at]);
  if (written.length === 0 || !setupOfCopy(old)) return next;
  if (factOf(next.facts, 'ran') && (isInYamsCopy(old) || isInYamsCopy(now)))
    return { ...next, desk: withCopyLeftovers(next.desk) };

  const wasIntact = COPY_REGISTERS.every((at) => old.registers[at] === leftoverIn(before, at));
  const spoilsGame =
    wasIntact && written.some((at) => at !== SEED) && copyHasGameInProgress(before);
  return spoilsGame
    ? following([{ kind: 'setAside', contents: { calculator: atRest(old) } }], next)
    : next;
}
