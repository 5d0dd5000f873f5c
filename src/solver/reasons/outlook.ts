/**
 * What each box and bonus averages at the end of the game, with perfect play after a move.
 *
 * The table has only the total. So the remaining turns are played forwards, each one exactly, but
 * from only a sample of the cards that may come up. docs/contributors/solver.md gives the error.
 */
import type { Card } from '../../game/card.ts';
import { sum } from '../../game/dice.ts';
import type { BoxId } from '../../game/rules.ts';
import { bestMean } from '../advice.ts';
import { bonusEarned, bonusWorth } from './bonusWorth.ts';
import type { Ending } from '../endings.ts';
import { cellOf, openAt, type Cell, type Model } from '../model.ts';
import type { Solution } from '../solve.ts';
import { planTurn } from '../turn.ts';

export interface Outlook {
  /** The mean score in a box at the end of the game. */
  readonly scoreIn: (box: BoxId) => number;
  /** The chance of an upper bonus that is not won yet. */
  readonly bonusChance: number;
  /** The mean of the extra bonuses still to be earned. */
  readonly extraPoints: number;
}

interface LikelyCell extends Cell {
  readonly probability: number;
}

/** The most cells from which one turn is played. */
const SAMPLE_SIZE = 64;

/** An estimated chance of the bonus stays this far from 0 and from 1. */
const LEAST_DOUBT = 0.01;

/** Samples the cells at even steps of probability, in table order, where similar cards lie together. */
function sampleOf({ upper }: Model, reached: readonly LikelyCell[]): LikelyCell[] {
  const width = upper.states.length;
  const byPlace = new Map<number, number>();
  for (const { row, column, probability } of reached) {
    const place = row * width + column;
    byPlace.set(place, (byPlace.get(place) ?? 0) + probability);
  }
  const sample: LikelyCell[] = [];
  let steps = 0;
  for (const place of Uint32Array.from(byPlace.keys()).sort()) {
    const [exact, before] = [byPlace.get(place)!, Math.round(steps)];
    steps += exact * SAMPLE_SIZE;
    const sampled = (Math.round(steps) - before) / SAMPLE_SIZE;
    const probability = byPlace.size > SAMPLE_SIZE ? sampled : exact;
    if (probability > 0)
      sample.push({ row: Math.floor(place / width), column: place % width, probability });
  }
  return sample;
}

/** The points that Minus loses when this ending fills the second of Plus and Minus. */
function pointsVoided({ rules, lower }: Model, from: Cell, { box, points }: Ending): number {
  const [{ lone }, { id }] = [lower.states[from.row]!, rules.boxes[box]!];
  if (id === rules.pair?.high) return lone >= points ? lone : 0;
  return id === rules.pair?.low && lone > 0 && points >= lone ? points : 0;
}

/** The outlook after a turn that began with `card` and has these `endings`. */
export function outlookAfter(solution: Solution, card: Card, endings: readonly Ending[]): Outlook {
  const { model } = solution;
  const { boxes, bonus, pair } = model.rules;
  const [scored, filled] = [boxes.map(() => 0), boxes.map(() => 0)];
  let [voided, bonusChance, extraPoints] = [0, 0, 0];
  const needsBonus = ({ column }: Cell): boolean => model.upper.states[column]!.needed > 0;

  function count(from: LikelyCell, ending: Ending): LikelyCell {
    const { row, column, box, points, gain } = ending;
    const probability = from.probability * ending.probability;
    const [earned, lost] = [bonusEarned(model, from, ending), pointsVoided(model, from, ending)];
    scored[box]! += probability * points;
    filled[box]! += probability;
    voided += probability * lost;
    extraPoints += probability * (gain - points - earned + lost);
    if (earned > 0 && needsBonus(from)) bonusChance += probability;
    return { row, column, probability };
  }

  /** A rough chance of the bonus from these cells. It corrects for a sample that is unusually lucky. */
  const roughBonusChance = (cells: readonly LikelyCell[]): number =>
    sum(
      cells
        .filter(needsBonus)
        .map((it) => it.probability * Math.min(bonusWorth(solution, it) / (bonus.points || 1), 1)),
    );

  const start = { ...cellOf(model, card), probability: 1 };
  let reached = endings.map((ending) => count(start, ending));
  // Only a bonus that this turn decides is ever called certain, or lost.
  const doubt = reached.some(needsBonus) ? LEAST_DOUBT : 0;
  while (openAt(model, reached[0]!)) {
    const sample = sampleOf(model, reached);
    bonusChance += roughBonusChance(reached) - roughBonusChance(sample);
    reached = [];
    for (const cell of sample) {
      const turn = planTurn(model, cell, bestMean(solution));
      for (const ending of turn.endings()) reached.push(count(cell, ending));
    }
  }

  function scoreIn(id: BoxId): number {
    const box = boxes.findIndex((it) => it.id === id);
    // A box is filled exactly once, so dividing by `filled` corrects a sample that over- or
    // underuses it.
    const mean = card.scores[id] ?? scored[box]! / filled[box]!;
    return id === pair?.low ? Math.max(mean - voided, 0) : mean;
  }
  return { scoreIn, bonusChance: Math.min(Math.max(bonusChance, doubt), 1 - doubt), extraPoints };
}
