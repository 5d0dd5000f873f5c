/** The solver's thread. It serves one rule set, and solves it when a question first needs that. */
import { expose } from 'comlink';
import type { Card } from '../../game/card.ts';
import type { Decision, Position } from '../../game/move.ts';
import { advise } from '../../solver/advice.ts';
import type { Aim } from '../../solver/aim.ts';
import { adviseFor } from '../../solver/chance.ts';
import type { Level } from '../../solver/levels.ts';
import { chooseMove } from '../../solver/players.ts';
import { review } from '../../solver/review.ts';
import type { Solution } from '../../solver/solve.ts';
import { reviewChances, winningChances } from '../../solver/winning.ts';
import type { SeatDecision, SeatPosition } from '../../solver/winning.ts';
import { loadOrSolve } from '../storage/solutionCache.ts';
import { rulesFrom } from '../../variants/ruleSets.ts';

/** Sent beside comlink's own messages. */
export interface SolvingNews {
  readonly progress: number;
}

// Rules hold functions and cannot be sent to a thread, so the worker is named after them.
const rules = rulesFrom(JSON.parse(self.name));
let solution: Promise<Solution> | undefined;
let percentSent = -1;

function report(progress: number): void {
  const percent = Math.floor(progress * 100);
  if (percent > percentSent) postMessage({ progress } satisfies SolvingNews);
  percentSent = percent;
}

function solved(): Promise<Solution> {
  if (!solution) report(0);
  return (solution ??= loadOrSolve(rules, report).catch((error) => {
    report(1);
    solution = undefined;
    throw error;
  }));
}

const answers = {
  /** Its answer shows that the thread has started. */
  greet() {},
  advise: async (position: Position) => advise(await solved(), position),
  adviseFor: async (position: Position, aim: Aim) => adviseFor(await solved(), position, aim),
  chooseMove: (level: Level, position: Position, rivals: readonly Card[]) =>
    chooseMove(level, rules, position, rivals, solved),
  winningChances: async (cards: readonly Card[], mover?: SeatPosition) =>
    winningChances(await solved(), cards, mover),
  review: async (decisions: readonly Decision[]) => review(await solved(), decisions),
  reviewChances: async (seats: number, decisions: readonly SeatDecision[]) =>
    reviewChances(await solved(), seats, decisions),
};

export type Answers = typeof answers;

expose(answers);
