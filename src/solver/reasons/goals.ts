/** What a keep plays for: the scores that make its turn go better than usual, and their chances. */
import { extraEarnedBy, placements } from '../../game/card.ts';
import { DICE_COUNT, hasAlike, sum, THROWS, type Dice } from '../../game/dice.ts';
import type { Position } from '../../game/move.ts';
import type { Box, BoxId, Placement, Rules } from '../../game/rules.ts';
import type { Advice } from '../advice.ts';
import { handOf, HANDS, KEEPS } from '../hands.ts';
import { averageKeeps, chooseKeeps, throwKeeps } from '../throwing.ts';

/** Every legal move, best first. */
export type Rate = (dice: Dice, throwsLeft: number) => Advice[];

/** One throw that a turn may end on, and what it would score. */
export interface Finish {
  readonly probability: number;
  readonly offers: readonly Placement[];
  /** The best of the offers. */
  readonly taken: Placement;
  /** The chance of the aim after that, or with no aim the expected total. */
  readonly worth: number;
  readonly earnsExtra: boolean;
  readonly isJoker: boolean;
}

/** From `least` to `most` points in a box. A `most` of null means "or more". */
interface Score {
  readonly box: BoxId;
  readonly least: number;
  readonly most: number | null;
}

/** Five alike, for the extra bonus or as a joker. */
interface FiveAlike {
  readonly earnsExtra: boolean;
  readonly joker: { readonly box: BoxId; readonly points: number } | null;
}

type Prize = Score | FiveAlike;

export type Goal = Prize & {
  readonly chance: number;
  /** How much its successes add to the worth of the keep. */
  readonly adds: number;
};

/** A goal's `least` ignores this share of its lowest scores, which come about by accident. */
const STRAY_SHARE = 0.1;

/** A goal says "or more" only if higher scores make up more than this share of its chance. */
const FLUKE_SHARE = 0.01;

/** A goal is dropped if it adds less than this share of what the main goal adds. */
const SIDELINE_SHARE = 1 / 5;

/** Worths that are closer differ only by the rounding of a sum. */
const ROUNDING = 1e-9;

/** Whether the box pays more for these dice than it would without the joker. */
export const isJoker = ({ box, points }: Placement, dice: Dice): boolean =>
  points > box.score(dice);

/** The probability of each throw at the end of the turn, when the best moves follow this keep. */
function lastThrows(rate: Rate, keep: Dice, throwsLeft: number): Float64Array {
  const next = throwKeeps(handOf(keep), []);
  if (throwsLeft === 1) return next;
  const last = new Float64Array(THROWS.length);
  next.forEach((probability, thrown) => {
    if (probability === 0) return;
    const best = rate(THROWS[thrown]!, throwsLeft - 1)[0]!;
    if ('box' in best) last[thrown]! += probability;
    else
      lastThrows(rate, best.keep, throwsLeft - 1).forEach(
        (share, ended) => (last[ended]! += probability * share),
      );
  });
  return last;
}

export function finishesAfter(rules: Rules, rate: Rate, position: Position, keep: Dice): Finish[] {
  const { card, throwsLeft } = position;
  const probabilities = lastThrows(rate, keep, throwsLeft);
  return THROWS.flatMap((dice, thrown) => {
    const probability = probabilities[thrown]!;
    if (probability === 0) return [];
    const [best, offers] = [rate(dice, 0)[0]!, placements(rules, card, dice)];
    const taken = offers.find(({ box }) => 'box' in best && box.id === best.box)!;
    return {
      probability,
      offers,
      taken,
      worth: best.chance ?? best.expected,
      earnsExtra: extraEarnedBy(rules, card, dice) > 0,
      isJoker: isJoker(taken, dice),
    };
  });
}

const pointsIn = (id: BoxId, { offers }: Pick<Finish, 'offers'>): number =>
  offers.find(({ box }) => box.id === id)?.points ?? 0;

/** What a box will pay whatever falls. */
export const sureIn = (box: BoxId, finishes: readonly Finish[]): number =>
  Math.min(...finishes.map((it) => pointsIn(box, it)));

const totalOver = (finishes: readonly Finish[], of: (finish: Finish) => number): number =>
  sum(finishes.map((it) => it.probability * of(it)));

/** The figure that this share of the finishes stay at or below. */
function quantile(
  finishes: readonly Finish[],
  share: number,
  of: (finish: Finish) => number,
): number {
  let left = share * totalOver(finishes, () => 1);
  const rising = finishes.toSorted((a, b) => of(a) - of(b));
  return of(rising.find(({ probability }) => (left -= probability) < 0)!);
}

const isForFiveAlike = (finish: Finish): boolean => finish.earnsExtra || finish.isJoker;

function meets(score: Score, finish: Pick<Finish, 'offers'>): boolean {
  const points = pointsIn(score.box, finish);
  return points >= score.least && points <= (score.most ?? Infinity);
}

/** The chance of a prize under best play, which may turn to another prize on the way. */
export const chanceOf = (prize: Prize, finishes: readonly Finish[]): number =>
  totalOver(finishes, (it) => Number('box' in prize ? meets(prize, it) : isForFiveAlike(it))) /
  totalOver(finishes, () => 1);

/** The chance of a prize when played for alone. Reasons quote this one, since a player can check it. */
export function bestChanceOf(prize: Prize, rules: Rules, position: Position, keep: Dice): number {
  const hands = new Float64Array(HANDS.length);
  THROWS.forEach((dice, thrown) => {
    const offers = placements(rules, position.card, dice);
    const wins =
      'box' in prize
        ? meets(prize, { offers })
        : hasAlike(dice, DICE_COUNT) &&
          (prize.earnsExtra || offers.some((it) => isJoker(it, dice)));
    hands[KEEPS.length + thrown] = Number(wins);
  });
  averageKeeps(hands);
  for (let left = position.throwsLeft; left > 1; left--) {
    chooseKeeps(hands);
    averageKeeps(hands);
  }
  return hands[handOf(keep)]!;
}

/** The score that players expect of an upper box: three dice of its face. 0 for a lower box. */
export const parOf = ({ face = 0 }: Box): number => 3 * face;

/** The prize that describes `some` finishes, which end in one box, out of `all` that a keep has. */
function prizeOf(rules: Rules, some: readonly Finish[], all: readonly Finish[]): Prize {
  const likeliest = some.reduce((a, b) => (b.probability > a.probability ? b : a));
  const box = likeliest.taken.box.id;
  if (isForFiveAlike(likeliest)) {
    const joker = likeliest.isJoker ? { box, points: likeliest.taken.points } : null;
    return { earnsExtra: likeliest.earnsExtra, joker };
  }
  const scoreOf = ({ taken }: Finish): number => taken.points;
  const good = quantile(some, STRAY_SHARE, scoreOf);
  // Two keeps compare fairly only if both are measured by the same number of dice.
  const par = parOf(likeliest.taken.box);
  const least = sureIn(box, all) < par ? Math.min(good, par) : good;
  if (box === rules.pair?.low) return { box, least, most: Math.max(...some.map(scoreOf)) };
  const chanceFrom = (points: number): number => chanceOf({ box, least: points, most: null }, all);
  return {
    box,
    least,
    most: chanceFrom(least + 1) > FLUKE_SHARE * chanceFrom(least) ? null : least,
  };
}

/**
 * The goals of a keep, the main one first. They come from its successes: the finishes that score,
 * and are worth more than usual. Usual is the lower of the mean and the median, since a rare prize
 * lifts the mean above most successes.
 */
export function goalsOf(rules: Rules, finishes: readonly Finish[]): Goal[] {
  if (finishes.length === 0) return [];
  const worthOf = ({ worth }: Finish): number => worth;
  const usual = Math.min(totalOver(finishes, worthOf), quantile(finishes, 0.5, worthOf));
  const successes = finishes.filter(
    (it) => it.worth > usual + ROUNDING && (it.taken.points > 0 || it.earnsExtra),
  );
  const sortOf = (it: Finish): BoxId | null => (isForFiveAlike(it) ? null : it.taken.box.id);
  const goals = [...new Set(successes.map(sortOf))]
    .map((sort) => {
      const alike = successes.filter((it) => sortOf(it) === sort);
      const prize = prizeOf(rules, alike, finishes);
      const adds = totalOver(alike, (it) => it.worth - usual);
      return { ...prize, chance: chanceOf(prize, finishes), adds };
    })
    .sort((a, b) => b.adds - a.adds);
  return goals.filter(({ adds }) => adds >= SIDELINE_SHARE * goals[0]!.adds);
}

/** A keep's scores in this box as a goal, even if they are no success. Null if it makes none. */
export function goalIn(rules: Rules, box: BoxId, finishes: readonly Finish[]): Goal | null {
  const scores = finishes.filter(
    (it) => it.taken.box.id === box && it.taken.points > 0 && !isForFiveAlike(it),
  );
  if (scores.length === 0) return null;
  const prize = prizeOf(rules, scores, finishes);
  return { ...prize, chance: chanceOf(prize, finishes), adds: 0 };
}
