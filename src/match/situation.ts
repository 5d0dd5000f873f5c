/** What the player is being asked for now: which keys answer it, and for how long. */
import { openBoxes, placements } from '../game/card.ts';
import { areThrown, FACES, DIE_NUMBERS } from '../game/dice.ts';
import type { Box } from '../game/rules.ts';
import { isDigit, KEY_NAMES, type KeyName } from '../hp41/keys.ts';
import { digitKeys, keyOf } from '../yams/letters.ts';
import { NO, YES } from '../yams/points.ts';
import { throwsLeft, turnsLeft } from '../yams/registers.ts';
import { isComputersTurn, isRunning, positionOf, type Board, type Desk } from './desk.ts';
import { runStopReachesGame } from './step.ts';

const TO_PICK_DICE_MS = 41_000;
const TO_PICK_BOX_MS = 10_000;

/** Names the move that is awaited. It changes at each throw and each filled box. */
const moveOf = ({ calculator, game }: Board): string =>
  [game?.seat, turnsLeft(calculator), throwsLeft(calculator)].join('/');

/** Changes whenever the player is asked something new, and not for a mark or a digit. */
export function situationOf(desk: Board): string {
  const { game } = desk;
  // However many moves the computer makes, the people only wait.
  if (isComputersTurn(desk)) return 'computer';
  if (!game) return 'no game';
  const { question } = game.scratch;
  const asked = question?.kind === 'points' ? [question.box, question.disputed] : [question?.kind];
  const move = game.stage.kind === 'running' && moveOf(desk);
  return [move, game.stage.kind, ...asked].join(' ');
}

interface TimeLimit {
  readonly id: string;
  readonly ms: number;
  /** Not while a name or points are typed: the ten seconds were meant for one key. */
  readonly countsDown: boolean;
}

/** The original's timer for this moment, if a person is to move with the machine's dice. */
export function timeLimitOf(desk: Desk): TimeLimit | null {
  if (!isRunning(desk) || isComputersTurn(desk) || desk.game.setup.dice === 'real') return null;
  return {
    id: `${desk.game.id} ${moveOf(desk)}`,
    ms: throwsLeft(desk.calculator) > 0 ? TO_PICK_DICE_MS : TO_PICK_BOX_MS,
    countsDown: desk.game.scratch.question === null,
  };
}

export function liveKeys(desk: Board): KeyName[] {
  const { calculator, game } = desk;
  const position = positionOf(desk);
  if (!calculator.on) return ['ON'];
  if (!game || isComputersTurn(desk)) return [];
  if (!isRunning(desk) || !position) return runStopReachesGame(desk) ? ['R/S'] : [];
  const { marks, question } = game.scratch;
  const { rules, letters } = game.setup;
  const keyOfBox = (box: Box): KeyName => keyOf(box, letters);
  if (question?.kind === 'name') return ['ALPHA', 'BACK'];
  if (question?.kind === 'die') return [...DIE_NUMBERS.flatMap(digitKeys), 'BACK'];
  if (question?.kind === 'box') return [...openBoxes(rules, position.card).map(keyOfBox), 'BACK'];
  if (question?.kind === 'fiveAlike') return [YES, NO, 'BACK'];
  if (question) return [...KEY_NAMES.filter(isDigit), 'R/S', 'BACK'];
  if (!areThrown(position.dice)) return [...FACES.flatMap(digitKeys), 'R/S', 'BACK'];
  if (position.throwsLeft > 0) {
    const withMarks: KeyName[] = marks.length > 0 ? ['ENTER', 'BACK'] : [];
    return [...DIE_NUMBERS.flatMap(digitKeys), 'R/S', ...withMarks];
  }
  return placements(rules, position.card, position.dice).map(({ box }) => keyOfBox(box));
}
