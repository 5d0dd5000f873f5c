/** The arguments about filling a box now. */
import { placementIn, pointsLeftIn, voidedBy } from '../../game/card.ts';
import { THROWS } from '../../game/dice.ts';
import { boxById, type BoxId } from '../../game/rules.ts';
import type { Argument, Fill } from './arguments.ts';
import { sureIn } from './goals.ts';
import { otherThan, type Side, type Sides } from './sides.ts';

/** A score within this many points of its box's mean counts as ordinary. */
const FEW_POINTS = 3;

/** Little is lost by a zero in a box that averages less. */
const CHEAP_BOX = 5;

/** How the rule of Plus and Minus affects this side's move, if that matters to the comparison. */
export function aboutPair(side: Side, sides: Sides): Argument[] {
  const { rules, card, dice, better, worse } = sides;
  const [{ pair }, move] = [rules, side.move];
  if (!pair || 'keep' in move || ![pair.high, pair.low].includes(move.box)) return [];
  const isHigh = move.box === pair.high;
  if (card.scores[isHigh ? pair.low : pair.high] !== undefined) {
    const placement = placementIn(rules, card, dice, move.box)!;
    const points = voidedBy(rules, card, placement) + placement.box.score(dice) - move.points;
    return points > 0 ? [{ kind: 'voids', pair, move, points }] : [];
  }

  if (side === better && aboutPair(worse, sides).length > 0) return [];
  // Either way the harm is in Minus: a low Plus leaves it less room, and a high Minus may be lost.
  const inLow = ({ outlook }: Side): number => outlook().scoreIn(pair.low);
  const lostInLow = side === worse ? move.points - inLow(worse) : 0;
  const harm = isHigh ? inLow(better) - inLow(worse) : lostInLow;
  const inBoth = (it: Side): number => it.outlook().scoreIn(pair.high) + inLow(it);
  const together = [inBoth(better), inBoth(worse)] as const;
  const isCause = Math.min(harm, together[0] - together[1]) >= 1;
  return isCause ? [{ kind: 'setsLimit', pair, move, isBetter: side === better, together }] : [];
}

/** The argument that filling Plus now saves the points in Minus. */
function aboutLowBox({ box }: Fill, { rules: { pair }, card, worse }: Sides): Argument[] {
  const points = box === pair?.high && card.scores[pair.low];
  const isAtRisk = points && points - worse.outlook().scoreIn(pair.low) >= 1;
  return isAtRisk ? [{ kind: 'secures', pair, points }] : [];
}

/** How far a side's score lies above what its box would average after the other move. 0 for a keep. */
const surplusOf = (side: Side, sides: Sides): number =>
  'box' in side.move
    ? side.move.points - otherThan(side, sides).outlook().scoreIn(side.move.box)
    : 0;

export const scoresFavourWorse = (sides: Sides): boolean =>
  Math.round(surplusOf(sides.worse, sides)) > Math.round(surplusOf(sides.better, sides));

/** Compares a score with what the other move would make of the same box. */
function aboutScore(move: Fill, side: Side, sides: Sides): Argument {
  const { better, worse } = sides;
  const surplus = surplusOf(side, sides);
  if (side === worse && 'keep' in better.move && surplus > -FEW_POINTS) {
    const points = sureIn(move.box, better.finishes);
    const isMostlyHeld = points > 0 && points >= (move.points * 2) / 3;
    if (isMostlyHeld) return { kind: 'stillHolds', points };
  }
  const other = otherThan(side, sides);
  // A gap that speaks against the better move is played down if it is small: smaller than the other
  // move's gap in the same direction or, beside a keep, only a few points.
  const sign = side === better ? -1 : 1;
  const yardstick = 'keep' in other.move ? FEW_POINTS : sign * Math.round(surplusOf(other, sides));
  const isMinor = sign * surplus > 0 && sign * Math.round(surplus) < yardstick;
  return { kind: 'fills', move, mean: move.points - surplus, isMinor };
}

export function aboutFill(side: Side, sides: Sides): Argument[] {
  if ('keep' in side.move) return [];
  const pair = aboutPair(side, sides);
  if (pair.length > 0) return pair;
  const score = aboutScore(side.move, side, sides);
  return side === sides.better ? [score, ...aboutLowBox(side.move, sides)] : [score];
}

/** The argument of last resort, when the two scores and the bonuses explain under half of the gain. */
export function aboutOtherBoxes(sides: Sides, isContrast: boolean): Argument[] {
  const { rules, better, worse, gain } = sides;
  const pointsExplained = (side: Side): number => {
    const { bonusChance, extraPoints } = side.outlook();
    return surplusOf(side, sides) + bonusChance * rules.bonus.points + extraPoints;
  };
  const isTold = aboutFill(better, sides).some(({ kind }) => kind !== 'fills');
  if (
    'keep' in worse.move ||
    isTold ||
    pointsExplained(better) - pointsExplained(worse) >= gain / 2
  )
    return [];
  const { box } = worse.move;
  const takesBadThrow =
    better.outlook().scoreIn(box) < CHEAP_BOX || THROWS.every(boxById(rules, box).score);
  return [{ kind: 'helpsOthers', box, takesBadThrow, isContrast }];
}

/** Why filling a box now serves the aim, though another move averages more points. */
export function aboutRisk({ rules, card, better, worse }: Sides): Argument[] {
  const [move, other] = [better.move, worse.move];
  if ('keep' in move) return [];
  if ('keep' in other || move.points > other.points)
    return move.points > 0 ? [{ kind: 'banks', move }] : [];
  function scoresIn(id: BoxId): number[] {
    const box = boxById(rules, id);
    return THROWS.map((dice) => pointsLeftIn(rules, card, box, box.score(dice))).filter(Boolean);
  }
  const [spent, saved] = [scoresIn(move.box), scoresIn(other.box)];
  const most = Math.max(0, ...saved);
  const isOnlyEasier = saved.length > spent.length && most <= Math.max(...spent);
  return [{ kind: 'leavesOpen', move, box: other.box, most: isOnlyEasier ? null : most }];
}
