/** What the player is being asked for now: which keys answer it, and for how long. */
import { placements } from '../game/card.ts';
import { POSITIONS } from '../game/dice.ts';
import { isDigit, KEY_NAMES, type KeyName } from '../hp41/keys.ts';
import { digitKeys, keyOf } from '../yams/letters.ts';
import { throwsLeft } from '../yams/registers.ts';
import { isComputersTurn, isRunning, positionOf, type Desk } from './desk.ts';

const TO_PICK_DICE_MS = 41_000;
const TO_PICK_BOX_MS = 10_000;

export interface Timer {
  /** The same for as long as one throw or one choice of a box is awaited. */
  readonly id: string;
  readonly ms: number;
  /** Ten seconds were meant for one key, not for typing a name or points. */
  readonly paused: boolean;
}

/** The original's timer for this moment, if a person is to move. */
export function timerOf(desk: Desk): Timer | null {
  if (!isRunning(desk) || isComputersTurn(desk)) return null;
  const { id, log, scratch } = desk.game;
  const keysLogged = log.events.filter((event) => typeof event === 'string').length;
  return {
    id: `${id}#${keysLogged}`,
    ms: throwsLeft(desk.calculator) > 0 ? TO_PICK_DICE_MS : TO_PICK_BOX_MS,
    paused: scratch.question !== null,
  };
}

export function liveKeys(desk: Desk): KeyName[] {
  const { calculator, game } = desk;
  const position = positionOf(desk);
  if (!calculator.on) return ['ON'];
  if (!game || isComputersTurn(desk)) return [];
  if (!isRunning(desk) || !position) return ['R/S'];
  const { marks, question } = game.scratch;
  if (question?.kind === 'name') return ['ALPHA', 'BACK'];
  if (question) return [...KEY_NAMES.filter(isDigit), 'R/S', 'BACK'];
  if (position.throwsLeft > 0) {
    const withMarks: KeyName[] = marks.length > 0 ? ['ENTER', 'BACK'] : [];
    return [...POSITIONS.flatMap(digitKeys), 'R/S', ...withMarks];
  }
  const { rules, letters } = game.setup;
  return placements(rules, position.card, position.dice).map(({ box }) => keyOf(box, letters));
}
