/** The arguments about throwing again. */
import { sum, THROWS } from '../../game/dice.ts';
import { boxById, isLower, type Box, type BoxId, type Rules } from '../../game/rules.ts';
import { memoize } from '../../memoize.ts';
import type { Argument } from './arguments.ts';
import { bestChanceOf, chanceOf, goalIn, parOf, sureIn, type Goal } from './goals.ts';
import { isWorthTelling, type Side, type Sides } from './sides.ts';

/** A goal sets a keep apart if the other move has less than this share of its chance. */
const CLEARLY_LESS = 0.9;

/** A second goal is mentioned only from this chance on. */
const LONG_SHOT = 0.02;

/** A keep's likeliest box is mentioned only from this chance on. */
const OFTEN = 0.25;

/** A score is a rare one if its box averages less than this share of it. */
const SELDOM = 0.6;

/** A smaller chance, or difference of chances, makes no argument. */
const NOTICEABLE = 0.05;

const boxOf = (goal: Goal): BoxId | null => ('box' in goal ? goal.box : null);

/** Whether a box needs a pattern, such as a full house, and so can be missed. */
const isPattern = (box: Box): boolean => isLower(box) && !THROWS.every(box.score);

/** The share of a goal's chance that another move has too. */
const shareOf = (goal: Goal, { finishes }: Side): number =>
  finishes.length > 0 ? chanceOf(goal, finishes) / goal.chance : 0;

/** The one or two goals that do most to set a keep apart from another move. */
function goalsApart(rules: Rules, { move, goals }: Side, other: Side): Goal[] {
  // Nobody keeps fours to play for Ones, though that may be how the turn ends well.
  function isMeant(goal: Goal): boolean {
    const face = 'box' in goal && boxById(rules, goal.box).face;
    return !face || ('keep' in move && move.keep.includes(face));
  }
  const edge = (goal: Goal): number => goal.adds * (1 - shareOf(goal, other));
  return goals
    .filter((goal) => isMeant(goal) && shareOf(goal, other) < CLEARLY_LESS)
    .sort((a, b) => edge(b) - edge(a))
    .filter(({ chance }, rank) => rank === 0 || chance >= LONG_SHOT)
    .slice(0, 2);
}

/** The goals to name for a keep: those that set it `apart`, or else its main one. */
function goalsToTell(sides: Sides, { move, goals }: Side, apart: readonly Goal[]): Goal[] {
  if ('box' in move) return [];
  return (apart.length > 0 ? apart : goals.slice(0, 1))
    .map((goal) => ({ ...goal, chance: bestChanceOf(goal, sides.rules, sides, move.keep) }))
    .sort((a, b) => b.chance - a.chance);
}

const playsFor = ({ move }: Side, goals: readonly Goal[]): Argument[] =>
  'keep' in move && goals.length > 0 ? [{ kind: 'playsFor', move, goals }] : [];

const goalsOfBetter = memoize((sides: Sides): readonly Goal[] =>
  goalsToTell(sides, sides.better, goalsApart(sides.rules, sides.better, sides.worse)),
);

export const aboutBetterKeep = (sides: Sides): Argument[] =>
  playsFor(sides.better, goalsOfBetter(sides));

/** What the worse keep plays for instead, or else how it does at the better one's goals. */
export function aboutWorseKeep(sides: Sides): Argument[] {
  const { rules, better, worse } = sides;
  const { move } = worse;
  if ('box' in move) return [];
  const [own, theirs] = [goalsApart(rules, worse, better), goalsOfBetter(sides)];
  // A lower box with a smaller score counts as a different goal, as three 2s do beside three 5s.
  const isSame = (goal: Goal, other: Goal): boolean =>
    boxOf(goal) === boxOf(other) &&
    !(
      'box' in goal &&
      'box' in other &&
      isLower(boxById(rules, goal.box)) &&
      goal.least < other.least
    );
  // Here any score in the box counts, or the worse keep would seem to have no chance of it at all.
  const inAnyFaces = (goal: Goal): Goal =>
    'box' in goal && isPattern(boxById(rules, goal.box)) ? { ...goal, least: 1, most: null } : goal;
  const chances = theirs.map((goal) => bestChanceOf(inAnyFaces(goal), rules, sides, move.keep));
  const isLessLikely =
    theirs.length > 0 &&
    theirs.every(({ chance }, at) => chances[at]! < CLEARLY_LESS * chance) &&
    own.every((goal) => theirs.some((it) => isSame(goal, it)));
  return isLessLikely
    ? [{ kind: 'lessLikely', chances }]
    : playsFor(worse, goalsToTell(sides, worse, own));
}

/** A goal of the better keep that later turns would seldom reach. */
const aboutRareGoal = (sides: Sides): Argument[] =>
  goalsOfBetter(sides)
    .flatMap((goal): Argument[] => {
      if (!('box' in goal) || goal.chance < NOTICEABLE || !isLower(boxById(sides.rules, goal.box)))
        return [];
      const mean = sides.worse.outlook().scoreIn(goal.box);
      return mean < SELDOM * goal.least ? [{ kind: 'isRare', box: goal.box, mean }] : [];
    })
    .slice(0, 1);

/** What the worse keep plays for, and the box that it uses up more often than the better move does. */
export function aboutBoxUsed(sides: Sides): Argument[] {
  const { rules, better, worse } = sides;
  if ('box' in worse.move) return [];
  const chanceIn = ({ ends }: Side, id: BoxId): number =>
    sum(ends.map(({ box, chance }) => (box === id ? chance : 0)));
  const [used] = rules.boxes
    .map(({ id }) => ({ box: id, more: chanceIn(worse, id) - chanceIn(better, id) }))
    .filter(({ more }) => more > NOTICEABLE)
    .map((it) => ({ ...it, mean: better.outlook().scoreIn(it.box) }))
    .sort((a, b) => b.more * b.mean - a.more * a.mean);
  if (!used || goalsOfBetter(sides).some((it) => boxOf(it) === used.box))
    return aboutWorseKeep(sides);

  // A player is tempted by a pattern that the keep can make, even if it is no gain to make it now.
  const { box, mean } = used;
  const goals = goalsApart(rules, worse, better);
  const tempting = isPattern(boxById(rules, box)) ? goalIn(rules, box, worse.finishes) : null;
  const isMostlyScored = worse.ends.find((end) => end.box === box)!.points > 0;
  const goal = (isMostlyScored && tempting) || goals.find((it) => boxOf(it) === box);
  if (!goal) {
    const chances = [1 - chanceIn(better, box), 1 - chanceIn(worse, box)] as const;
    return [...aboutWorseKeep(sides), ...aboutRareGoal(sides), { kind: 'spares', box, chances }];
  }
  const others = goals.filter((it) => boxOf(it) !== box && it === worse.goals[0]);
  return [
    ...playsFor(worse, goalsToTell(sides, worse, [goal, ...others])),
    { kind: 'canWait', box, mean },
    ...aboutRareGoal(sides),
  ];
}

/** Says that the worse keep's likeliest goal can wait, if later turns mostly make that pattern too. */
export function aboutEasyGoal({ rules, better, worse }: Sides): Argument[] {
  const [goal] = goalsApart(rules, worse, better).sort((a, b) => b.chance - a.chance);
  if (!goal || !('box' in goal) || !isPattern(boxById(rules, goal.box))) return [];
  const mean = better.outlook().scoreIn(goal.box);
  return mean < SELDOM * goal.least ? [] : [{ kind: 'canWait', box: goal.box, mean }];
}

/** The box that the better keep most often ends in, if its score there is sure or above average. */
export function aboutUsualEnd(sides: Sides): Argument[] {
  const { rules, better, worse, lead } = sides;
  const [end] = better.ends;
  if ('box' in better.move || !end || end.points === 0 || end.chance < OFTEN) return [];
  const box = boxById(rules, end.box);
  const isSure = ({ finishes }: Side): boolean =>
    finishes.length > 0 && sureIn(box.id, finishes) >= Math.max(parOf(box), 1);
  const isOthersBox = 'box' in worse.move && worse.move.box === box.id;
  if ((!isLower(box) || isPattern(box)) && isSure(better) && !isSure(worse) && !isOthersBox)
    return [{ kind: 'isSureOf', box: box.id, points: sureIn(box.id, better.finishes) }];

  if (isOthersBox || lead === 'turn' || isLower(box)) return [];
  const mean = worse.outlook().scoreIn(box.id);
  const isGood = Math.round(end.points) > Math.round(mean);
  return isGood ? [{ kind: 'usuallyMakes', box: box.id, points: end.points, mean }] : [];
}

export function aboutTurn(sides: Sides): Argument[] {
  const points = [sides.better.parts.turn, sides.worse.parts.turn] as const;
  const more = points[0] - points[1];
  const costsLater = more > 2 * sides.gain + 1;
  return isWorthTelling(more, sides) ? [{ kind: 'turnAverages', points, costsLater }] : [];
}
