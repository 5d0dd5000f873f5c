/**
 * Games of two seats, with the luck of the dice measured so that it can be taken out of the result.
 *
 * The luck of a throw is the chance of winning after it, less the chance before. The chance before
 * is the exact mean of the chances after, so luck averages to nothing however wrong the chances
 * are. The result less the luck therefore has the same mean as the result, and varies far less.
 */
import { EMPTY_CARD, total, type Card } from '../game/card.ts';
import { turnsOf } from '../game/rules.ts';
import { ratingOf } from './advice.ts';
import { aimedTurn } from './chance.ts';
import type { Level } from './levels.ts';
import { playTurn, type ThrowDie } from './play.ts';
import { strategyAt } from './players.ts';
import type { Solution } from './solve.ts';

/** Turns rotate, or the first seat fills its whole card before the second starts. */
export type Order = 'rotate' | 'card';

/** A seat's chance of winning at some point, and how the game went on from there. */
export interface Prediction {
  readonly chance: number;
  /** 1 for a win, a half for a tie and 0 for a loss. */
  readonly result: number;
  /** The luck of all later throws, by either seat, as it favours this seat. */
  readonly luck: number;
}

interface Played {
  readonly wholeGame: (seat: number) => Prediction;
  /** From the start of each turn, for the seat that plays it. */
  readonly turns: readonly Prediction[];
}

export async function prepareHeadToHead(
  solution: Solution,
  levels: readonly [Level, Level],
  order: Order,
): Promise<(throwDie: ThrowDie) => Played> {
  const { rules } = solution.model;
  const strategies = await Promise.all(levels.map((it) => strategyAt(it, rules, () => solution)));
  const turns = turnsOf(rules);
  const seats = Array.from({ length: 2 * turns }, (_, turn) =>
    order === 'rotate' ? turn % 2 : Math.floor(turn / turns),
  );

  return (throwDie) => {
    const cards: Card[] = [EMPTY_CARD, EMPTY_CARD];
    let firstSeatsLuck = 0;
    const starts = seats.map((seat) => {
      const [card, rivals] = [cards[seat]!, [cards[1 - seat]!]];
      const judge = aimedTurn(solution, card, { rivals });
      const player = strategies[seat]!(card, rivals);
      const start = { seat, chance: judge.chance, luckSoFar: firstSeatsLuck };
      let before = judge.chance;
      cards[seat] = playTurn(rules, card, throwDie, (dice, throwsLeft) => {
        const moves = judge.rate(dice, throwsLeft);
        const move = player.rate(dice, throwsLeft)[0]!;
        firstSeatsLuck += signOf(seat) * (moves[0]!.chance - before);
        before = ratingOf(move, moves)!.chance;
        return move;
      });
      return start;
    });
    const lead = Math.sign(total(rules, cards[0]!) - total(rules, cards[1]!));
    const from = (seat: number, chance: number, luckSoFar: number): Prediction => ({
      chance,
      result: (1 + signOf(seat) * lead) / 2,
      luck: signOf(seat) * (firstSeatsLuck - luckSoFar),
    });
    return {
      wholeGame: (seat) => from(seat, 1 / 2, 0),
      turns: starts.map(({ seat, chance, luckSoFar }) => from(seat, chance, luckSoFar)),
    };
  };
}

/** What is good for the first seat is as bad for the second. */
const signOf = (seat: number): number => (seat === 0 ? 1 : -1);
