/**
 * The plain solver: one state at a time, in double precision, by memoised recursion. It shares no
 * code with src/solver, so it is a cross-check. It does share the shortcuts within a turn, so it is
 * also a fair baseline for the benchmark.
 */
import { upperTotal, type Card } from '../../src/game/card.ts';
import { FACES, handfuls, hasAlike, sum, type Dice } from '../../src/game/dice.ts';
import { isUpper, type Rules } from '../../src/game/rules.ts';

const THROWS = handfuls(5);
/** The throws, then ever smaller keeps. */
const HANDS = [5, 4, 3, 2, 1, 0].flatMap((count) => handfuls(count));

const numbers = new Map(HANDS.map((dice, hand) => [dice.join(''), hand]));
const numberOf = (dice: Dice) => numbers.get(dice.toSorted().join(''))!;

const LARGER = HANDS.map((dice) =>
  dice.length < 5 ? FACES.map((face) => numberOf([...dice, face])) : [],
);
const SMALLER = HANDS.map((dice) => [
  ...new Set(dice.map((_, i) => numberOf(dice.toSpliced(i, 1)))),
]);

function throwTheRest(values: Float64Array): void {
  for (let keep = THROWS.length; keep < HANDS.length; keep++) {
    const larger = LARGER[keep]!;
    let all = 0;
    for (let i = 0; i < 6; i++) all += values[larger[i]!]!;
    values[keep] = all / 6;
  }
}

function keepTheBest(values: Float64Array): void {
  for (let hand = HANDS.length - 1; hand >= 0; hand--) {
    const smaller = SMALLER[hand]!;
    let best = values[hand]!;
    for (let i = 0; i < smaller.length; i++) {
      if (values[smaller[i]!]! > best) best = values[smaller[i]!]!;
    }
    values[hand] = best;
  }
}

/** Gives a function from a card to the points still to come with best play. */
export function plainSolver({ boxes, bonus, pair, extra, joker }: Rules): (card: Card) => number {
  const indexOf = (id?: string) => boxes.findIndex((box) => box.id === id);
  const [high, low, extraBox] = [indexOf(pair?.high), indexOf(pair?.low), indexOf(extra?.box)];
  const scores = boxes.map((box) => {
    const distinct = [...new Set(THROWS.map((dice) => box.score(dice)))];
    return {
      distinct,
      ofThrow: Uint8Array.from(THROWS, (dice) => distinct.indexOf(box.score(dice))),
    };
  });
  const boxSets = 1 << boxes.length;
  const fiveAlike = THROWS.flatMap((dice, thrown) => (hasAlike(dice, 5) ? [thrown] : []));
  const valuesByTurnsLeft = boxes.map(() => new Float64Array(HANDS.length));
  const known = new Float64Array(boxSets * 64 * 2 * (pair ? 32 : 1));

  /** `upper` stops at the bonus, `lone` is the pair's only score, and `live` is 1 if extras pay. */
  function toCome(filled: number, upper: number, lone: number, live: number): number {
    if (filled === boxSets - 1) return 0;
    const key = ((lone * 2 + live) * boxSets + filled) * 64 + upper;
    return (known[key] ||= playTurn(filled, upper, lone, live));
  }

  function playTurn(filled: number, upper: number, lone: number, live: number): number {
    function worth(box: number, points: number): number {
      const after = filled | (1 << box);
      if (isUpper(boxes[box]!)) {
        const reached = Math.min(upper + points, bonus.from);
        const over = Math.max(upper + points - bonus.from, 0) * (bonus.perPointOver ?? 0);
        const won = over + (upper < bonus.from && reached === bonus.from ? bonus.points : 0);
        return points + won + toCome(after, reached, lone, live);
      }
      if (box !== high && box !== low) {
        return points + toCome(after, upper, lone, box === extraBox && points > 0 ? 1 : live);
      }
      if (lone === 0) return points + toCome(after, upper, points, live);
      const lost = box === low ? (points >= lone ? points : 0) : lone >= points ? lone : 0;
      return points - lost + toCome(after, upper, 0, live);
    }

    const open = boxes.filter((_, box) => !(filled & (1 << box)));
    const values = valuesByTurnsLeft[open.length - 1]!;
    values.fill(-Infinity);
    for (const box of open.map((box) => boxes.indexOf(box))) {
      const { distinct, ofThrow } = scores[box]!;
      const worths = distinct.map((points) => worth(box, points));
      for (let thrown = 0; thrown < THROWS.length; thrown++) {
        if (worths[ofThrow[thrown]!]! > values[thrown]!) values[thrown] = worths[ofThrow[thrown]!]!;
      }
    }
    for (const thrown of fiveAlike) {
      const forced = joker?.(THROWS[thrown]!, open);
      const worths = forced?.map(({ box, points }) => worth(boxes.indexOf(box), points));
      values[thrown] = Math.max(...(worths ?? [values[thrown]!])) + (live ? extra!.points : 0);
    }
    throwTheRest(values);
    keepTheBest(values);
    throwTheRest(values);
    keepTheBest(values);
    throwTheRest(values);
    return values[HANDS.length - 1]!;
  }

  return (card) => {
    const held = boxes.map((box) => card.scores[box.id]);
    const filled = sum(held.map((points, box) => (points === undefined ? 0 : 1 << box)));
    const inPair = [held[high], held[low]].filter((points) => points !== undefined);
    const lone = inPair.length === 1 ? inPair[0]! : 0;
    return toCome(filled, Math.min(upperTotal(card), bonus.from), lone, held[extraBox] ? 1 : 0);
  };
}
