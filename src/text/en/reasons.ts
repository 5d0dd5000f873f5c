/** Why one move is better than another. Every figure comes from the solver or from the rules. */
import type { BoxId } from '../../game/rules.ts';
import type { NamedMove, ToPass } from '../../solver/reasons/arguments.ts';
import type { Goal } from '../../solver/reasons/goals.ts';
import { isCertain, isSmall, toCompare } from '../figures.ts';
import { partnerOf, type Scene, type Sentences } from '../reasons.ts';
import { closePercent, percent } from './chances.ts';
import { counted, either, listed } from './grammar.ts';

/** The move as the subject of a sentence. */
function named(move: NamedMove, { nameOf }: Scene): string {
  if ('keep' in move)
    return move.keep.length > 0 ? `keeping ${move.keep.join(' ')}` : 'throwing all five';
  return `taking ${move.points || 'a zero'} in ${nameOf(move.box)}${move.isJoker ? ' as a joker' : ''}`;
}

const aim = (toPass: ToPass): string => (toPass === null ? 'winning' : `passing ${toPass}`);

const odds = (chance: number): string => (isSmall(chance) ? closePercent : percent)(chance);

const extraBonus = ({ rules }: Scene): string => `the ${rules.extra?.points}-point extra bonus`;

function limitOf(box: BoxId, scene: Scene): string {
  const partner = partnerOf(box, scene);
  if (!partner) return '';
  return `, ${partner.isLow ? 'above' : 'below'} the ${partner.points} in ${partner.name}`;
}

function goalInWords(goal: Goal, scene: Scene): string {
  const chance = `${odds(goal.chance)} chance of`;
  if ('box' in goal) {
    const { box, least, most } = goal;
    const range =
      most === null ? ' or more' : most > least ? ` to ${most}` : least > 1 ? ' points' : ' point';
    return `${scene.nameOf(box)} (${chance} ${least}${range}${limitOf(box, scene)})`;
  }
  const { earnsExtra, joker } = goal;
  const prizes = [
    ...(earnsExtra ? [extraBonus(scene)] : []),
    ...(joker ? [`a joker worth ${joker.points} in ${scene.nameOf(joker.box)}`] : []),
  ];
  return `${listed(prizes)} (${chance} five alike)`;
}

/** The chance of the bonus is an estimate, unless it is decided. */
const roughly = (chance: number): string =>
  isCertain(chance) ? percent(Math.round(chance)) : `about ${percent(chance).replace(/[<>]/, '')}`;

const withContrast = (sentence: string, isContrast: boolean): string =>
  isContrast ? `but ${sentence}` : sentence;

const sentences: Sentences = {
  playsFor: ({ move, goals }, scene) =>
    `${named(move, scene)} plays for ${either(goals.map((goal) => goalInWords(goal, scene)))}.`,
  lessLikely({ chances }, scene) {
    const move = named(scene.worse, scene);
    if (chances.every((chance) => chance === 0)) return `${move} gives that up.`;
    return `after ${move}, ${chances.length > 1 ? 'those chances fall' : 'that chance falls'} to ${listed(chances.map(odds))}.`;
  },
  stillHolds: ({ points }, scene) =>
    `${named(scene.worse, scene)} can wait: whatever falls, the dice will still make at least ${points} there.`,
  usuallyMakes: ({ box, points, mean }, { nameOf }) =>
    `when it ends in ${nameOf(box)} it averages ${Math.round(points)}, above the ${Math.round(mean)} that box usually gets.`,
  isSureOf: ({ box, points }, scene) =>
    `it is already sure of at least ${points} in ${scene.nameOf(box)}.`,
  fills({ move, mean, isMinor }, scene) {
    const [taking, usual, only] = [named(move, scene), Math.round(mean), isMinor ? 'only ' : ''];
    const ifOpen = 'that box would average if left open';
    const gap = move.points - usual;
    if (move.points === 0)
      return `${taking} gives up ${usual > 0 ? `${only}the ${usual} ${ifOpen}` : 'next to nothing'}.`;
    if (gap === 0) return `${taking} is about what ${ifOpen}.`;
    return `${taking} is ${only}${Math.abs(gap)} ${gap > 0 ? 'above' : 'below'} the ${usual} ${ifOpen}.`;
  },
  turnAverages({ points, costsLater }, scene) {
    const { better } = scene;
    const [more, less] = toCompare(points, 'en');
    if ('box' in better) return `throwing again averages only ${less} this turn, against ${more}.`;
    const though = costsLater ? ', though it more often uses up a good box' : '';
    return `${named(better, scene)} averages ${more} this turn, against ${less}${though}.`;
  },
  canWait: ({ box, mean }, { nameOf }) =>
    `but ${nameOf(box)} can wait: left open, it would still average ${Math.round(mean)}.`,
  isRare: ({ box, mean }, { nameOf }) =>
    `${nameOf(box)} seldom comes, so this chance is worth taking: put off, that box would average only ${Math.round(mean)}.`,
  spares: ({ box, chances: [more, less] }, scene) =>
    `${named(scene.better, scene)} is also likelier to save ${scene.nameOf(box)} for a later turn: ${percent(more)} against ${percent(less)}.`,
  helpsOthers: ({ box, takesBadThrow, isContrast }, { nameOf }) =>
    withContrast(
      takesBadThrow
        ? `if ${nameOf(box)} stays open, it can take a bad throw later, and so spare a better box.`
        : `${nameOf(box)} is the easier of the two to fill later, so it is the better one to leave open.`,
      isContrast,
    ),
  bonusChance: ({ chances: [more, less], isContrast }, scene) =>
    withContrast(
      `the chance of the ${scene.rules.bonus.points}-point bonus is ${roughly(more)} after ${named(scene.better, scene)}, and ${roughly(less)} otherwise.`,
      isContrast,
    ),
  helpsBonus({ isContrast }, scene) {
    const { points, from, perPointOver } = scene.rules.bonus;
    const bonus = perPointOver
      ? `the bonus, which grows by ${perPointOver} for each upper point above ${from}`
      : `the ${points}-point bonus`;
    return withContrast(`${named(scene.better, scene)} does more for ${bonus}.`, isContrast);
  },
  setsLimit({ pair, move: { box, points }, isBetter, together }, scene) {
    const { nameOf, better, worse } = scene;
    const [high, low] = [nameOf(pair.high), nameOf(pair.low)];
    const [more, less] = toCompare(together, 'en');
    if (isBetter)
      return `with ${points} in ${high}, ${low} has room for anything up to ${points - 1}. The two boxes then average ${more} together, against ${less} after ${named(worse, scene)}.`;
    const limit =
      box === pair.high
        ? `${low} must be ${points - 1} or less, or it scores nothing`
        : `${high} must be ${points + 1} or more, or those points are lost`;
    return `with ${points} in ${nameOf(box)}, ${limit}. The two boxes then average ${less} together, against ${more} after ${named(better, scene)}.`;
  },
  voids({ pair: { high, low }, move, points }, scene) {
    const { card, nameOf } = scene;
    return move.box === high
      ? `${named(move, scene)} wipes out the ${points} in ${nameOf(low)}, since ${nameOf(high)} must be the higher.`
      : `these dice score nothing in ${nameOf(low)}, since ${points} is not below the ${card.scores[high]} in ${nameOf(high)}.`;
  },
  secures: ({ pair, points }, { nameOf }) =>
    `it also saves the ${points} in ${nameOf(pair.low)}, which ${points} or less in ${nameOf(pair.high)} would wipe out.`,
  earnsExtra: (_, scene) =>
    `these five alike also earn ${extraBonus(scene)}, which another throw would put at risk.`,
  decidesExtra: ({ box, isScored }, scene) =>
    isScored
      ? `a score in ${scene.nameOf(box)} also opens the way to ${extraBonus(scene)}, for each further five alike.`
      : `with a zero in ${scene.nameOf(box)}, five alike can never earn ${extraBonus(scene)}.`,
  standing({ toPass, needed, isLikely }) {
    const verdict = isLikely
      ? 'are better than even, so surviving bad luck matters more than the average.'
      : 'are worse than even, so making the most of good luck matters more than the average.';
    if (needed === null) return `the odds of ${aim(toPass)} ${verdict}`;
    return `${aim(toPass)} takes ${counted(needed, 'more point')}. The odds ${verdict}`;
  },
  banks: ({ move }, scene) => `${named(move, scene)} makes sure of those points.`,
  leavesOpen: ({ move, box, most }, scene) =>
    `${named(move, scene)} leaves ${scene.nameOf(box)} open, which ${most === null ? 'is the easier box to score in' : `can still pay up to ${most}`}.`,
  aimChance({ toPass, chances }, scene) {
    const [more, less] = chances.map(closePercent);
    return `the chance of ${aim(toPass)} is ${more} after ${named(scene.better, scene)}, and ${less === more ? 'a little less' : less} after ${named(scene.worse, scene)}.`;
  },
};

export const reasons = {
  sentences,
  asGood: (scene: Scene): string =>
    `${named(scene.better, scene)} and ${named(scene.worse, scene)} are about equally good.`,
  gain: (points: number, scene: Scene): string =>
    `with best play afterwards, ${named(scene.better, scene)} ends the game ${Math.abs(points).toFixed(1)} points ${points > 0 ? 'higher' : 'lower'} on average.`,
};
