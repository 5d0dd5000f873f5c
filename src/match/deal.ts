/** Which dice a game in the page gets, and from which seed. */
import type { Card } from '../game/card.ts';
import { THROWS_PER_TURN } from '../game/dice.ts';
import type { Value } from '../hp41/value.ts';
import type { DiceKind, Generator } from '../yams/machine.ts';
import { throwsLeft } from '../yams/registers.ts';
import { cardsOf, isRunning, type Board, type Desk } from './desk.ts';
import { hasKnownDice, wasTakenOver } from './eligibility.ts';
import type { Game } from './game.ts';
import { holdsGivenSeed, withDrawnSeed } from './ownRegisters.ts';

/** How a game is started: by the page's buttons, by `XEQ "YAMS"`, or by R/S after a game. */
export type Start = 'PLAY' | 'XEQ' | 'R/S';

export interface Deal {
  readonly dice: Generator;
  /** Without one, the game is dealt from R00. */
  readonly seed?: Value;
}

function usualDice(desk: Desk, start: Start): DiceKind {
  if (start === 'XEQ' || holdsGivenSeed(desk)) return 'original';
  const last = start === 'R/S' ? desk.game?.setup.dice : undefined;
  return last && last !== 'loaded' ? last : 'duplicate';
}

/**
 * A game is dealt from R00 if it is played Baillard's way, by the keys, or if a person has put a
 * seed there. Any other game gets a new seed.
 */
export function chooseDeal(
  desk: Desk,
  start: Start,
  chosen: DiceKind | 'auto',
  newSeed: () => Value,
): Deal {
  const dice = chosen === 'auto' ? usualDice(desk, start) : chosen;
  const goesOn = start === 'XEQ' ? dice !== 'real' : start === 'R/S' && dice === 'original';
  return goesOn || holdsGivenSeed(desk) ? { dice } : { dice, seed: newSeed() };
}

/**
 * Draws a new seed after a challenge or a taken-over replay on the original dice. Its sender could
 * work out the R00 that it left, and so the next game's dice.
 */
export function withoutOthersSeed(desk: Desk, ended: Game, newSeed: () => Value): Desk {
  const { dice, challenger } = ended.setup;
  const isFromOthers = challenger !== undefined || ended.players.some(wasTakenOver);
  const isInR00 = dice === 'original' && !holdsGivenSeed(desk);
  return isFromOthers && isInR00 ? withDrawnSeed(desk, newSeed()) : desk;
}

/** Whether the game has just begun, on dice that were seen before, and no person has moved yet. */
export function opensOnKnownDice(board: Board): boolean {
  if (!isRunning(board) || !board.game.players.some(hasKnownDice)) return false;
  const { setup, seat } = board.game;
  const hasNotScored = (card: Card, at: number): boolean =>
    Object.keys(card.scores).length === 0 || (at !== seat && Boolean(setup.seats[at]?.level));
  return throwsLeft(board.calculator) === THROWS_PER_TURN - 1 && cardsOf(board).every(hasNotScored);
}
