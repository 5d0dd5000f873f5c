import type { Card } from '../game/card.ts';
import type { Box, Rules } from '../game/rules.ts';
import { memoize } from '../memoize.ts';
import { includes, listOutcomes, type BoxSet, type Outcomes } from './outcomes.ts';
import { exploreSection, type SectionGraph } from './states.ts';

/** A rule set as numbers. */
export interface Model {
  readonly rules: Rules;
  readonly outcomes: Outcomes;
  /** Its states are the table's columns. */
  readonly upper: SectionGraph;
  /** Its states are the table's rows. */
  readonly lower: SectionGraph;
}

/** A card's place in the table. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export const modelOf = memoize((rules: Rules): Model => {
  const outcomes = listOutcomes(rules);
  const upper = exploreSection(rules, outcomes.all, 'upper');
  const lower = exploreSection(rules, outcomes.all, 'lower');
  return { rules, outcomes, upper, lower };
});

export const cellOf = ({ upper, lower }: Model, card: Card): Cell => ({
  row: lower.indexOf(card),
  column: upper.indexOf(card),
});

/** For a card that may hold scores which no dice give, as one scored on honour can. */
export const nearestCell = ({ upper, lower }: Model, card: Card): Cell => ({
  row: lower.nearest(card),
  column: upper.nearest(card),
});

export const tableLength = ({ upper, lower }: Model): number =>
  lower.states.length * upper.states.length;

export const openAt = ({ upper, lower }: Model, { row, column }: Cell): BoxSet =>
  lower.states[row]!.open | upper.states[column]!.open;

export const boxesIn = (rules: Rules, set: BoxSet): Box[] =>
  rules.boxes.filter((_, box) => includes(set, box));

/** What five of a kind earns in this row, over and above its box. */
export const extraIn = ({ rules, lower }: Model, row: number): number =>
  rules.extra && lower.states[row]!.earnsExtra ? rules.extra.points : 0;
