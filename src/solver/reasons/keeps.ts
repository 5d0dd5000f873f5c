/** The arguments about throwing again. */
import { sum, THROWS } from '../../game/dice.ts';
import { boxById, isLower, type BoxId, type Rules } from '../../game/rules.ts';
import type { Argument } from './arguments.ts';
import { chanceOf, goalIn, sureIn, type Goal } from './goals.ts';
import { tells, type Side, type Sides } from './sides.ts';

/** A goal sets a keep apart if the other move has less than this share of its chance. */
const CLEARLY_LESS = 0.9;

/** A second goal with a smaller chance is not worth the reading. */
const LONG_SHOT = 0.02;

/** A chance from which a player counts on a box. */
const OFTEN = 0.25;

/** A box can wait if it would still average this share of the score that a keep plays for. */
const NEARLY = 0.7;

const boxOf = (goal: Goal): BoxId | null => ('box' in goal ? goal.box : null);

/** The share of a goal's chance that another move has too. */
const shareOf = (goal: Goal, { finishes }: Side): number =>
  finishes.length > 0 ? chanceOf(goal, finishes) / goal.chance : 0;

/** The one or two goals that do most to set a keep apart from another move. */
function goalsApart(rules: Rules, { choice, goals }: Side, other: Side): Goal[] {
  // Nobody keeps fours to play for Ones, though that may be how the turn ends well.
  function isMeant(goal: Goal): boolean {
    const face = 'box' in goal && boxById(rules, goal.box).face;
    return !face || ('keep' in choice && choice.keep.includes(face));
  }
  const edge = (goal: Goal): number => goal.adds * (1 - shareOf(goal, other));
  return goals
    .filter((goal) => isMeant(goal) && shareOf(goal, other) < CLEARLY_LESS)
    .sort((a, b) => edge(b) - edge(a))
    .filter(({ chance }, rank) => rank === 0 || chance >= LONG_SHOT)
    .slice(0, 2)
    .sort((a, b) => b.chance - a.chance);
}

/** Where no goal sets it apart, a keep still has its main one. */
function playsFor({ choice, goals: all }: Side, apart: readonly Goal[]): Argument[] {
  const goals = apart.length > 0 ? apart : all.slice(0, 1);
  return 'keep' in choice && goals.length > 0 ? [{ kind: 'playsFor', move: choice, goals }] : [];
}

export const aboutBetterKeep = ({ rules, better, worse }: Sides): Argument[] =>
  playsFor(better, goalsApart(rules, better, worse));

/** What the worse keep plays for instead, or else how it does at the better one's goals. */
export function aboutWorseKeep({ rules, better, worse }: Sides): Argument[] {
  if ('box' in worse.choice) return [];
  const [own, theirs] = [goalsApart(rules, worse, better), goalsApart(rules, better, worse)];
  // The same pattern in lower faces is a goal of its own.
  const isSame = (goal: Goal, other: Goal): boolean =>
    boxOf(goal) === boxOf(other) &&
    !(
      'box' in goal &&
      'box' in other &&
      isLower(boxById(rules, goal.box)) &&
      goal.least < other.least
    );
  const goals = own.length > 0 ? own : worse.goals.slice(0, 1);
  if (theirs.length === 0 || goals.some((goal) => !theirs.some((it) => isSame(goal, it))))
    return playsFor(worse, own);
  return [{ kind: 'lessLikely', chances: theirs.map((goal) => chanceOf(goal, worse.finishes)) }];
}

/** The same, together with the box that the worse keep takes from the later turns. */
export function aboutBoxUsed(sides: Sides): Argument[] {
  const { rules, better, worse } = sides;
  if ('box' in worse.choice) return [];
  const chanceIn = ({ ends }: Side, id: BoxId): number =>
    sum(ends.map(({ box, chance }) => (box === id ? chance : 0)));
  const [used] = rules.boxes
    .map(({ id }) => ({ box: id, more: chanceIn(worse, id) - chanceIn(better, id) }))
    .filter(({ more }) => more > 0.01)
    .map((it) => ({ ...it, mean: better.outlook().scoreIn(it.box) }))
    .sort((a, b) => b.more * b.mean - a.more * a.mean);
  if (!used) return aboutWorseKeep(sides);

  // A player goes for a pattern that comes often, even where it gains nothing by coming now.
  const { box, mean } = used;
  const goals = goalsApart(rules, worse, better);
  const isPattern = isLower(boxById(rules, box)) && !THROWS.every(boxById(rules, box).score);
  const lure = isPattern ? goalIn(rules, box, worse.finishes) : null;
  const goal = lure && lure.chance >= OFTEN ? lure : goals.find((it) => boxOf(it) === box);
  if (!goal || !('box' in goal) || mean < NEARLY * goal.least)
    return [...aboutWorseKeep(sides), { kind: 'usesUp', box, mean }];
  const others = goals.filter((it) => boxOf(it) !== box && it === worse.goals[0]);
  return [...playsFor(worse, [goal, ...others]), { kind: 'canWait', box, mean }];
}

/** A lower box that the better keep often ends in, and that the worse one may yet miss. */
export function aboutSureBox({ rules, better, worse }: Sides): Argument[] {
  if ('box' in better.choice || 'box' in worse.choice) return [];
  const end = better.ends.find(
    ({ box, chance }) =>
      chance >= OFTEN &&
      isLower(boxById(rules, box)) &&
      sureIn(box, better.finishes) > 0 &&
      sureIn(box, worse.finishes) === 0,
  );
  return end ? [{ kind: 'isSureOf', box: end.box, points: sureIn(end.box, better.finishes) }] : [];
}

export function aboutTurn(sides: Sides): Argument[] {
  const points = [sides.better.parts.turn, sides.worse.parts.turn] as const;
  const more = points[0] - points[1];
  const costsLater = more > 2 * sides.gain + 1;
  return tells(more, sides) ? [{ kind: 'turnAverages', points, costsLater }] : [];
}
