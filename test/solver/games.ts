import seedrandom from 'seedrandom';
import { EMPTY_CARD, fill, placements, type Card } from '../../src/game/card.ts';
import type { Dice } from '../../src/game/dice.ts';
import type { Decision, Move, Position } from '../../src/game/move.ts';
import { turnsOf, type Rules } from '../../src/game/rules.ts';

export interface Game {
  readonly decisions: readonly Decision[];
  readonly card: Card;
}

/** A die with fewer sides makes five alike common, and with it jokers and extras. */
export function seededDie(seed: string, sides = 6): () => number {
  const random = seedrandom(seed);
  return () => 6 - Math.floor(random() * sides);
}

export function recordGame(
  rules: Rules,
  throwDie: () => number,
  choose: (position: Position) => Move,
): Game {
  const completed = (kept: Dice) => [...kept, ...Array.from({ length: 5 - kept.length }, throwDie)];
  const decisions: Decision[] = [];
  let position: Position = { card: EMPTY_CARD, dice: completed([]), throwsLeft: 2 };
  while (Object.keys(position.card.scores).length < turnsOf(rules)) {
    const { card, dice, throwsLeft } = position;
    const move = choose(position);
    decisions.push({ position, move });
    if ('keep' in move) {
      position = { card, dice: completed(move.keep), throwsLeft: throwsLeft - 1 };
    } else {
      const placement = placements(rules, card, dice).find(({ box }) => box.id === move.box)!;
      position = { card: fill(rules, card, dice, placement), dice: completed([]), throwsLeft: 2 };
    }
  }
  return { decisions, card: position.card };
}

/** Legal moves picked blindly, which reach cards that no sensible player would. */
export function randomGame(rules: Rules, seed: string, sides = 6): Game {
  const random = seedrandom(`moves ${seed}`);
  return recordGame(rules, seededDie(seed, sides), ({ card, dice, throwsLeft }) => {
    const keep = dice.filter(() => random() < 0.5).sort();
    if (throwsLeft > 0 && keep.length < 5 && random() < 0.7) return { keep };
    const legal = placements(rules, card, dice);
    return { box: legal[Math.floor(random() * legal.length)]!.box.id };
  });
}

/** Zeros everywhere but in the open boxes, apart from the given scores. */
export function cardWith(rules: Rules, open: string[], scores = {}): Card {
  const filled = rules.boxes.filter(({ id }) => !open.includes(id)).map(({ id }) => [id, 0]);
  return { scores: { ...Object.fromEntries(filled), ...scores }, extras: 0 };
}

export const at = (card: Card, dice: string, throwsLeft: number): Position => ({
  card,
  dice: [...dice].map(Number),
  throwsLeft,
});
