/** Play for an aim: moves are rated by their chance of meeting it, and then by their points. */
import type { Card } from '../game/card.ts';
import { sum, type Dice } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { bestMean, perfectTurn } from './advice.ts';
import { pointsHeld, reachFor, type Aim } from './aim.ts';
import { isEndgame, searchToEnd } from './endgame.ts';
import type { Appraisal } from './endings.ts';
import { forecast } from './forecast.ts';
import { cellOf } from './model.ts';
import type { Solution } from './solve.ts';
import type { Reach } from './spread.ts';
import { planTurn, type RatedMove, type Turn } from './turn.ts';

export type AimedMove = RatedMove & { readonly chance: number };

export interface AimedTurn extends Pick<Turn, 'endings'> {
  /** Before the first throw. */
  readonly chance: number;
  /** Every legal move, best first. */
  readonly rate: (dice: Dice, throwsLeft: number) => AimedMove[];
}

/** Chances are rounded to millionths, so that a game which is all but decided is played for points. */
export const CHANCE_STEPS = 1e6;

const rounded = (chance: number): number => Math.round(chance * CHANCE_STEPS) / CHANCE_STEPS;

/** Between equal chances the points decide, at a weight too small to show in any chance. */
const WEIGHT_OF_A_POINT = 1e-12;

function estimate(solution: Solution, held: number, reach: Reach): Appraisal {
  return (row, column, gain) =>
    sum(
      forecast(solution, { row, column }, held + gain).map(({ probability, gain, spread }) =>
        probability > 0 ? probability * reach(gain, spread) : 0,
      ),
    );
}

const lastTurns = new WeakMap<Solution, { question: string; turn: AimedTurn }>();

/** Plans a turn for an aim. The latest plan is kept, since every throw of the turn asks for it. */
export function aimedTurn(solution: Solution, card: Card, aim: Aim): AimedTurn {
  const question = JSON.stringify([card, aim]);
  const last = lastTurns.get(solution);
  const turn = last?.question === question ? last.turn : planFor(solution, card, aim);
  lastTurns.set(solution, { question, turn });
  return turn;
}

function planFor(solution: Solution, card: Card, aim: Aim): AimedTurn {
  const { model } = solution;
  const held = pointsHeld(solution, card, aim);
  const reach = reachFor(solution, card, aim);
  const appraise = isEndgame(model.rules, card)
    ? searchToEnd(model, held, reach)
    : estimate(solution, held, reach);
  const mean = bestMean(solution);
  const forChance = planTurn(
    model,
    cellOf(model, card),
    (row, column, gain) =>
      appraise(row, column, gain) + WEIGHT_OF_A_POINT * mean(row, column, gain),
  );
  const forPoints = perfectTurn(solution, card);

  function rate(dice: Dice, throwsLeft: number): AimedMove[] {
    const chances = forChance.list(dice, throwsLeft);
    return forPoints
      .list(dice, throwsLeft)
      .map((move, i) => ({ chance: rounded(chances[i]!.expected), ...move }))
      .sort((a, b) => b.chance - a.chance || b.expected - a.expected);
  }

  return { chance: rounded(forChance.mean), rate, endings: forChance.endings };
}

/** Every legal move, best first, with its chance of meeting the aim and the total to expect. */
export const adviseFor = (solution: Solution, position: Position, aim: Aim): AimedMove[] =>
  aimedTurn(solution, position.card, aim).rate(position.dice, position.throwsLeft);
