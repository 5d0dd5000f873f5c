import { isUpper } from '../../game/rules.ts';
import type { ChanceReason } from '../../solver/reasons.ts';
import { capital } from '../capital.ts';
import { isAlways, toCompare } from '../figures.ts';
import type { FullDictionary } from '../fullEnglish.ts';
import type { MoveSummary, PointsSummary } from '../reasons.ts';
import { closePercent, percent } from './chances.ts';
import { counted, points as inPoints } from './grammar.ts';
import { review } from './review.ts';
import { boxName } from './rules.ts';

/** The move as the subject of a sentence. */
function named({ keep, box, points }: MoveSummary): string {
  if (keep) return keep.length > 0 ? `garder ${keep.join(' ')}` : 'tout relancer';
  return points > 0 ? `marquer ${points} (${boxName(box)})` : `barrer la case ${boxName(box)}`;
}

const figure = (number: number): string => number.toLocaleString('fr');

const withUnit = (number: number): string => inPoints(number, Number.isInteger(number) ? 0 : 1);

const leadsTo = ({ box, points }: MoveSummary): string =>
  points > 0 ? `mène à la case ${boxName(box)}` : `oblige à barrer la case ${boxName(box)}`;

const howOften = (chance: number): string =>
  isAlways(chance) ? '' : ` dans ${percent(chance)} des cas`;

const forAbout = ({ points }: MoveSummary): string =>
  points > 0 ? `, pour environ ${counted(Math.round(points), 'point')}` : '';

function averages(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(better.turnPoints, worse.turnPoints).map(figure);
  return `En moyenne, le tour rapporte ${more} au lieu de ${less}.`;
}

function scoresMore(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(better.turnPoints, worse.turnPoints);
  const good = better.keep
    ? `${named(better)} ${leadsTo(better)}${howOften(better.chance)}, et rapporte en moyenne ${withUnit(more)} à ce tour`
    : `la case ${boxName(better.box)} rapporte ${withUnit(more)} tout de suite`;
  const now =
    less > 0
      ? `n’en rapporte que ${figure(less)}`
      : less < 0
        ? `en fait perdre ${figure(-less)}`
        : 'ne rapporte rien';
  const bad = worse.keep
    ? `${named(worse)} ${leadsTo(worse)}${howOften(worse.chance)}, et ${now} en moyenne`
    : `${better.keep ? 's’arrêter sur ' : ''}la case ${boxName(worse.box)} ${now}`;
  return `${capital(good)}. ${capital(bad)}.`;
}

function lessOften(chance: number, than: number): string {
  if (chance < 0.005) return chance > 0 ? 'n’y mène presque jamais' : 'n’y mène jamais';
  if (percent(chance) === percent(than)) return 'y mène un peu moins souvent';
  return `n’y mène que dans ${percent(chance)} des cas`;
}

function endsMoreOften(better: PointsSummary, worse: PointsSummary): string {
  const other = lessOften(worse.chance, better.chance);
  return (
    `${capital(named(better))} ${leadsTo(better)}${howOften(better.chance)}${forAbout(better)} ; ${named(worse)} ${other}. ` +
    averages(better, worse)
  );
}

function endsHigher(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(better.points, worse.points).map(figure);
  return (
    `Quand le tour finit dans la case ${boxName(better.box)}, ${named(better)} y rapporte environ ${more}, et ${named(worse)} environ ${less}. ` +
    averages(better, worse)
  );
}

function roughly(chance: number): string {
  if (chance === 0) return 'aucune chance';
  return chance > 0.9999
    ? 'la certitude'
    : `environ ${percent(chance).replace(/[<>]/, '')} de chances`;
}

function bonus(better: PointsSummary, worse: PointsSummary, points: number): string {
  const [more, less] = [roughly(better.bonusChance), roughly(worse.bonusChance)];
  const chances =
    more === less || better.bonusChance < worse.bonusChance
      ? `Pour la prime de ${points}, ${named(better)} vaut un peu mieux que ${named(worse)}.`
      : `${capital(named(better))} donne ${more} d’avoir la prime de ${points} ; ${named(worse)}, ${less}.`;
  if (!better.keep || !isUpper(better.box) || better.points === 0) return chances;
  return `${chances} Le premier choix ${leadsTo(better)}${howOften(better.chance)}${forAbout(better)}.`;
}

function spendsBox(better: PointsSummary, worse: PointsSummary): string {
  const [more, less] = toCompare(-worse.value, -better.value);
  const bad = worse.keep
    ? `${named(worse)} ${leadsTo(worse)}${howOften(worse.chance)}${forAbout(worse)}, mais sacrifie ainsi`
    : `${named(worse)} sacrifie`;
  const good = better.keep
    ? `${named(better)} ${leadsTo(better)}${worse.keep ? ' plus souvent' : howOften(better.chance)}${forAbout(better)}, et`
    : named(better);
  const cheaper = less > 0 ? `n’en sacrifie qu’environ ${figure(less)}` : 'ne sacrifie rien';
  return `${capital(bad)} une case qui vaut environ ${withUnit(more)} pour les tours suivants. ${capital(good)} ${cheaper}.`;
}

function chance(better: MoveSummary, worse: MoveSummary, reason: ChanceReason): string {
  const aim = reason.toPass === null ? 'de gagner' : `de dépasser ${reason.toPass}`;
  const [more, less] = [reason.better.chance, reason.worse.chance].map(closePercent);
  const price =
    reason.pointsGivenUp >= 0.05
      ? `, malgré ${inPoints(reason.pointsGivenUp, 1)} de plus en moyenne`
      : '';
  const against = `${more} de chances ${aim} ; ${named(worse)} en laisse ${less === more ? 'un peu moins' : less}${price}.`;
  if (better.keep) {
    const prize =
      better.points > 0 ? `viser environ ${Math.round(better.points)} dans` : 'accepter de barrer';
    const hope = isAlways(better.chance)
      ? ''
      : ` : cela arrive dans ${percent(better.chance)} des cas, et donne alors ${percent(better.value)} de chances`;
    return `${capital(named(better))}, c’est ${prize} la case ${boxName(better.box)}${hope}. Au total, cela fait ${against}`;
  }
  const purpose =
    better.points > (worse.keep ? 0 : worse.points)
      ? 'assure ces points'
      : `garde la case ${boxName(worse.box)} pour plus tard`;
  return `${capital(named(better))} ${purpose}. Cela fait ${against}`;
}

const PART_NAMES = { turn: 'à ce tour', bonus: 'pour la prime', later: 'aux tours suivants' };

export const reasons: FullDictionary['reasons'] = {
  asGood: (one, other) => `${capital(named(one))} ou ${named(other)}, cela se vaut.`,
  scoresMore,
  endsMoreOften,
  endsHigher,
  bonus,
  growingBonus: (better, worse, points) =>
    `${capital(named(better))} rapporte en moyenne ${inPoints(points, 1)} de prime de plus que ${named(worse)}.`,
  spendsBox,
  roomForPartner(better, worse, partner) {
    const [good, bad] = toCompare(better.points, worse.points).map(figure);
    return (
      `${capital(named(better))} met environ ${good} dans la case ${boxName(better.box)}, là où ${named(worse)} y met ${worse.keep ? 'environ ' : ''}${bad}. ` +
      `La case ${boxName(partner)} sera plus facile à remplir ensuite.`
    );
  },
  leavesMore: (better, worse, points) =>
    `Pour les tours suivants, ${named(better)} laisse une feuille qui vaut ${inPoints(points, 1)} de plus que ${named(worse)}.`,
  chance,
  parts(whole, parts) {
    const terms = parts.map(([part, size]) => `${review.signed(size)} ${PART_NAMES[part]}`);
    return `L’écart est de ${inPoints(whole, 1)} : ${terms.join(', ')}.`;
  },
};
