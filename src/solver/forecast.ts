/**
 * How the points still to come are spread, under play for the best mean.
 *
 * With few boxes open, the spread is exact: every ending of every turn is followed. With more, that
 * would take minutes, so it is estimated from each section played alone with no bonus at stake,
 * plus the bonus as a separate draw. Its mean is always the table's. docs/contributors/solver.md
 * says how well it fits.
 */
import { memoize } from '../memoize.ts';
import { bestMean, meanAt } from './advice.ts';
import { openAt, type Cell, type Model } from './model.ts';
import { countBoxes, includes } from './outcomes.ts';
import type { Solution } from './solve.ts';
import { convolve, mix, NOTHING, raisedTo, type Branch, type Spread } from './spread.ts';
import { GROWING } from './states.ts';
import { planTurn } from './turn.ts';

/** The most open boxes for which every ending is followed. */
const EXACT_BOXES = 5;

/**
 * The bonus is won more often than its worth suggests, since chasing it costs points, and it comes
 * with higher upper boxes. These figures and `TILT` were fitted to exact spreads.
 */
const BONUS_CURVE = 0.75;
const POINTS_WITH_BONUS = 10;

/** About how far the upper boxes end above the threshold, when they reach it. */
const POINTS_OVER = 7;

/**
 * The two sections score more together than each alone. This share of the difference is put down to
 * high scores coming more often, and the rest to plain extra points: see `raisedTo`.
 */
const TILT = 0.75;

/** The most spreads to cache: about 100 MB. A game needs a few thousand, a long simulation more. */
const MOST_REMEMBERED = 150_000;

const knownSpreadsOf = memoize<Solution, Map<number, Spread>>(() => new Map());

/** An open Plus or Minus multiplies the cells to visit, so it counts as one box more. */
function isExact(model: Model, cell: Cell): boolean {
  const { boxes, pair } = model.rules;
  const open = openAt(model, cell);
  const hasPair = boxes.some(
    ({ id }, box) => includes(open, box) && (id === pair?.high || id === pair?.low),
  );
  return countBoxes(open) + Number(hasPair) <= EXACT_BOXES;
}

/** The final total of one who plays on from a cell with these points. */
export function forecast(solution: Solution, cell: Cell, held: number): Branch[] {
  const { model } = solution;
  if (isExact(model, cell)) {
    return [{ probability: 1, gain: held, spread: spreadAt(solution, cell) }];
  }
  const { row } = cell;
  // A won bonus that still grows is not drawn separately: it is part of what the upper boxes pay.
  const isGrowing = model.upper.states[cell.column]!.needed === GROWING;
  const column = isGrowing ? cell.column : model.upper.withoutBonus[cell.column]!;
  const spread = spreadAt(solution, { row, column });
  const mean = meanAt(solution, row, cell.column);
  const { bonus } = model.rules;
  const points = bonus.points + POINTS_OVER * (bonus.perPointOver ?? 0);
  const bonusWorth = mean - meanAt(solution, row, column);
  const won = bonusWorth > 0 && points > 0 ? Math.min(bonusWorth / points, 1) ** BONUS_CURVE : 0;
  const leap = points + POINTS_WITH_BONUS;
  const gain = held + mean - meanAt(solution, row, column) - won * leap;
  return [
    { probability: 1 - won, gain, spread },
    { probability: won, gain: gain + leap, spread },
  ];
}

function spreadAt(solution: Solution, cell: Cell): Spread {
  const spreads = knownSpreadsOf(solution);
  const key = cell.row * solution.model.upper.states.length + cell.column;
  const known = spreads.get(key);
  if (known) return known;
  const spread = workOut(solution, cell);
  if (spreads.size >= MOST_REMEMBERED) spreads.clear();
  spreads.set(key, spread);
  return spread;
}

function workOut(solution: Solution, { row, column }: Cell): Spread {
  const { model } = solution;
  if (!openAt(model, { row, column })) return NOTHING;
  // In row 0 every lower box is filled, and in column 0 every upper box.
  if (row > 0 && column > 0 && !isExact(model, { row, column })) {
    const apart = convolve(
      spreadAt(solution, { row: 0, column }),
      spreadAt(solution, { row, column: 0 }),
    );
    return raisedTo(meanAt(solution, row, column), apart, TILT);
  }
  const endings = planTurn(model, { row, column }, bestMean(solution)).endings();
  return mix(
    endings.map((ending) => {
      const { probability, gain } = ending;
      return { probability, gain, spread: spreadAt(solution, ending) };
    }),
  );
}
