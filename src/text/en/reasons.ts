/** Why one move is better than another. Every figure comes from the solver. */
import { isUpper, type Box } from '../../game/rules.ts';
import type { ChanceReason, Part } from '../../solver/reasons.ts';
import { capital } from '../capital.ts';
import { isAlways, toCompare } from '../figures.ts';
import type { MoveSummary, PointsSummary } from '../reasons.ts';
import { closePercent, percent } from './chances.ts';
import { counted } from './grammar.ts';
import { review } from './review.ts';
import { boxName } from './rules.ts';

/** The move as the subject of a sentence. */
function named({ keep, box, points }: MoveSummary): string {
  if (keep) return keep.length > 0 ? `keeping ${keep.join(' ')}` : 'throwing all five';
  return `taking ${points || 'a zero'} in ${boxName(box)}`;
}

const inPoints = (points: number): string => counted(points, 'point');

const endIn = ({ box, points }: MoveSummary): string =>
  points > 0 ? boxName(box) : `a zero in ${boxName(box)}`;

const howOften = (chance: number): string =>
  isAlways(chance) ? '' : ` ${percent(chance)} of the time`;

const forAbout = ({ points }: MoveSummary): string =>
  points > 0 ? `, for about ${inPoints(Math.round(points))}` : '';

function averages(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(better.turnPoints, worse.turnPoints);
  return `On average the turn scores ${more} instead of ${less}.`;
}

/** One of the moves, or both, fills a box now. */
function scoresMore(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(better.turnPoints, worse.turnPoints);
  const good = better.keep
    ? `${named(better)} ends in ${endIn(better)}${howOften(better.chance)}, and averages ${inPoints(more)} this turn`
    : `${boxName(better.box)} adds ${inPoints(more)} now`;
  const now =
    less > 0
      ? `adds only ${less}`
      : less < 0
        ? `would take ${-less} off the total`
        : 'adds nothing';
  const bad = worse.keep
    ? `${named(worse)} ends in ${endIn(worse)}${howOften(worse.chance)}, and averages only ${less}`
    : `${better.keep ? 'stopping for ' : ''}${boxName(worse.box)} ${now}`;
  return `${capital(good)}. ${capital(bad)}.`;
}

function lessOften(chance: number, than: number): string {
  if (chance < 0.005) return chance > 0 ? 'almost never gets there' : 'never gets there';
  const isClose = percent(chance) === percent(than);
  return `gets there ${isClose ? 'a little less often' : `only ${percent(chance)} of the time`}`;
}

function endsMoreOften(better: PointsSummary, worse: PointsSummary): string {
  const other = lessOften(worse.chance, better.chance);
  return (
    `${capital(named(better))} ends in ${endIn(better)}${howOften(better.chance)}${forAbout(better)}; ${named(worse)} ${other}. ` +
    averages(better, worse)
  );
}

function endsHigher(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(better.points, worse.points);
  return (
    `When the turn ends in ${boxName(better.box)}, ${named(better)} scores about ${more} there, and ${named(worse)} about ${less}. ` +
    averages(better, worse)
  );
}

/** The chance of the bonus is an estimate, unless it is decided. */
function roughly(chance: number): string {
  if (chance === 0) return 'gone';
  return chance > 0.9999 ? '100%' : `about ${percent(chance).replace(/[<>]/, '')}`;
}

function bonus(better: PointsSummary, worse: PointsSummary, points: number): string {
  const [more, less] = [roughly(better.bonusChance), roughly(worse.bonusChance)];
  const chances =
    more === less || better.bonusChance < worse.bonusChance
      ? `The ${points}-point bonus is a little easier to reach after ${named(better)} than after ${named(worse)}.`
      : `After ${named(better)}, the chance of the ${points}-point bonus is ${more}; after ${named(worse)}, it is ${less}.`;
  if (!better.keep || !isUpper(better.box) || better.points === 0) return chances;
  return `${chances} The first ends in ${endIn(better)}${howOften(better.chance)}${forAbout(better)}.`;
}

function spendsBox(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(-worse.value, -better.value);
  const bad = worse.keep
    ? `${named(worse)} ends in ${endIn(worse)}${howOften(worse.chance)}${forAbout(worse)}, but that uses up`
    : `${named(worse)} uses up`;
  const good = better.keep
    ? `${named(better)} ${worse.keep ? 'more often ends' : 'ends'} in ${endIn(better)}${worse.keep ? '' : howOften(better.chance)}${forAbout(better)}, which uses up`
    : `${named(better)} uses up`;
  const cheaper = less > 0 ? `one worth only about ${less}` : 'nothing of value';
  return `${capital(bad)} a box worth about ${inPoints(more)} in later turns. ${capital(good)} ${cheaper}.`;
}

function chance(better: MoveSummary, worse: MoveSummary, reason: ChanceReason): string {
  const aim = reason.toPass === null ? 'winning' : `passing ${reason.toPass}`;
  const [more, less] = [reason.better.chance, reason.worse.chance].map(closePercent);
  const price =
    reason.pointsGivenUp >= 0.05
      ? `, which averages ${reason.pointsGivenUp.toFixed(1)} points more`
      : '';
  const against = `${more}, against ${less === more ? 'a little less' : less} after ${named(worse)}${price}.`;
  if (better.keep) {
    const prize =
      better.points > 0
        ? `about ${Math.round(better.points)} in ${boxName(better.box)}`
        : endIn(better);
    const hope = isAlways(better.chance)
      ? ''
      : `, which comes ${percent(better.chance)} of the time and would make the chance of ${aim} ${percent(better.value)}`;
    return `${capital(named(better))} plays for ${prize}${hope}. In all, the chance of ${aim} is ${against}`;
  }
  const purpose =
    better.points > (worse.keep ? 0 : worse.points)
      ? 'makes sure of those points'
      : `keeps ${boxName(worse.box)} open for a later turn`;
  return `${capital(named(better))} ${purpose}. The chance of ${aim} is then ${against}`;
}

const PART_NAMES = { turn: 'this turn', bonus: 'for the bonus', later: 'in later turns' };

export const reasons = {
  asGood: (one: MoveSummary, other: MoveSummary): string =>
    `${capital(named(one))} and ${named(other)} are about equally good.`,
  scoresMore,
  endsMoreOften,
  endsHigher,
  bonus,
  growingBonus: (better: MoveSummary, worse: MoveSummary, points: number): string =>
    `The bonus comes to ${points.toFixed(1)} points more, on average, after ${named(better)} than after ${named(worse)}.`,
  spendsBox,
  /** Both moves go for the same box of the pair, and differ in what they leave its partner. */
  roomForPartner(better: MoveSummary, worse: MoveSummary, partner: Box): string {
    const [good, bad] = toCompare(better.points, worse.points);
    return (
      `${capital(named(better))} puts about ${good} in ${boxName(better.box)}, where ${named(worse)} puts ${worse.keep ? 'about ' : ''}${bad}. ` +
      `That makes ${boxName(partner)} easier to fill later.`
    );
  },
  /** No one box accounts for it. */
  leavesMore: (better: MoveSummary, worse: MoveSummary, points: number): string =>
    `${capital(named(better))} leaves a card that is worth ${points.toFixed(1)} points more in later turns than ${named(worse)} does.`,
  chance,
  parts(whole: number, parts: readonly (readonly [Part, number])[]): string {
    const terms = parts.map(([part, size]) => `${review.signed(size)} ${PART_NAMES[part]}`);
    return `The difference is ${whole.toFixed(1)} points: ${terms.join(', ')}.`;
  },
};
