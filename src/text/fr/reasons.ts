import type { BoxId } from '../../game/rules.ts';
import type { NamedMove, ToPass } from '../../solver/reasons/arguments.ts';
import type { Goal } from '../../solver/reasons/goals.ts';
import { capital } from '../capital.ts';
import { isCertain, isSmall, toCompare } from '../figures.ts';
import type { Dictionary } from '../english.ts';
import { partnerOf, type Scene, type Sentences } from '../reasons.ts';
import { closePercent, percent } from './chances.ts';
import { counted, either, listed, points as inPoints } from './grammar.ts';

/** The move as the subject of a sentence. */
function named(move: NamedMove, { nameOf }: Scene): string {
  if ('keep' in move)
    return move.keep.length > 0 ? `garder ${move.keep.join(' ')}` : 'tout relancer';
  if (move.points === 0) return `barrer la case ${nameOf(move.box)}`;
  return `marquer ${move.points} dans la case ${nameOf(move.box)}${move.isJoker ? ' grâce au joker' : ''}`;
}

const aim = (toPass: ToPass): string => (toPass === null ? 'gagner' : `dépasser ${toPass}`);

const odds = (chance: number): string => (isSmall(chance) ? closePercent : percent)(chance);

const extraBonus = ({ rules }: Scene): string =>
  `la prime supplémentaire de ${rules.extra?.points}`;

function limitOf(box: BoxId, scene: Scene): string {
  const partner = partnerOf(box, scene);
  if (!partner) return '';
  return `, ${partner.isLow ? 'au-dessus' : 'en dessous'} des ${partner.points} de la case ${partner.name}`;
}

function goalInWords(goal: Goal, scene: Scene): string {
  const chance = `${odds(goal.chance)} de chances`;
  if ('box' in goal) {
    const { box, least, most } = goal;
    const score =
      most === null
        ? `${least} ou plus`
        : most > least
          ? `${least} à ${most}`
          : counted(least, 'point');
    return `la case ${scene.nameOf(box)} (${chance} de faire ${score}${limitOf(box, scene)})`;
  }
  const { earnsExtra, joker } = goal;
  const prizes = [
    ...(earnsExtra ? [extraBonus(scene)] : []),
    ...(joker ? [`un joker à ${joker.points} dans la case ${scene.nameOf(joker.box)}`] : []),
  ];
  return `${listed(prizes)} (${chance} d’avoir cinq dés identiques)`;
}

const roughly = (chance: number): string =>
  isCertain(chance)
    ? percent(Math.round(chance))
    : `environ ${percent(chance).replace(/[<>]/, '')}`;

const withContrast = (sentence: string, isContrast: boolean): string =>
  isContrast ? `mais ${sentence}` : sentence;

const sentences: Sentences = {
  playsFor: ({ move, goals }, scene) =>
    `${named(move, scene)} vise ${either(goals.map((goal) => goalInWords(goal, scene)))}.`,
  lessLikely({ chances }, scene) {
    const move = named(scene.worse, scene);
    if (chances.every((chance) => chance === 0)) return `${move}, c’est y renoncer.`;
    return `${move} fait tomber ces chances à ${listed(chances.map(odds))}.`;
  },
  stillHolds: ({ points }, scene) =>
    `${named(scene.worse, scene)} peut attendre : quoi qu’il arrive, les dés y vaudront encore au moins ${points}.`,
  usuallyMakes: ({ box, points, mean }, { nameOf }) =>
    `quand cela finit dans la case ${nameOf(box)}, c’est avec ${Math.round(points)} en moyenne, mieux que ses ${Math.round(mean)} habituels.`,
  isSureOf: ({ box, points }, scene) =>
    `cela assure déjà au moins ${points} dans la case ${scene.nameOf(box)}.`,
  fills({ move, mean, isMinor }, scene) {
    const [taking, usual] = [named(move, scene), Math.round(mean)];
    const ifOpen = `laissée libre, elle ${isMinor && move.points === 0 ? `ne rapporterait que ${usual}` : `rapporterait ${usual}`} en moyenne`;
    const gap = move.points - usual;
    if (gap === 0)
      return move.points === 0
        ? `${taking} ne coûte presque rien.`
        : `${taking}, c’est à peu près ce qu’elle rapporterait plus tard.`;
    if (move.points === 0) return `${taking} ${isMinor ? 'coûte peu' : 'a un prix'} : ${ifOpen}.`;
    const [verb, points] = [gap > 0 ? 'gagner' : 'perdre', counted(Math.abs(gap), 'point')];
    return `${taking} ${isMinor ? `n’y fait ${verb} que` : `y fait ${verb}`} ${points} : ${ifOpen}.`;
  },
  turnAverages({ points, costsLater }, scene) {
    const [more, less] = toCompare(points, 'fr');
    if ('box' in scene.better)
      return `en moyenne, relancer ne rapporte que ${less} à ce tour, contre ${more}.`;
    const though = costsLater ? ', même si cela prend plus souvent une bonne case' : '';
    return `en moyenne, ${named(scene.better, scene)} rapporte ${more} à ce tour, contre ${less}${though}.`;
  },
  canWait: ({ box, mean }, { nameOf }) =>
    `mais la case ${nameOf(box)} peut attendre : laissée libre, elle rapporterait encore ${Math.round(mean)} en moyenne.`,
  isRare: ({ box, mean }, { nameOf }) =>
    `la case ${nameOf(box)} réussit rarement, et l’occasion est à saisir : remise à plus tard, elle ne rapporterait que ${Math.round(mean)} en moyenne.`,
  spares: ({ box, chances: [more, less] }, scene) =>
    `${named(scene.better, scene)} préserve aussi plus souvent la case ${scene.nameOf(box)} pour un autre tour : ${percent(more)} contre ${percent(less)}.`,
  helpsOthers: ({ box, takesBadThrow, isContrast }, { nameOf }) =>
    withContrast(
      takesBadThrow
        ? `laissée libre, la case ${nameOf(box)} peut recevoir un mauvais lancer plus tard, et épargner ainsi une meilleure case.`
        : `la case ${nameOf(box)} est la plus facile des deux à remplir plus tard, donc la meilleure à laisser libre.`,
      isContrast,
    ),
  bonusChance: ({ chances: [more, less], isContrast }, scene) =>
    withContrast(
      `${named(scene.better, scene)} donne ${roughly(more)} de chances d’avoir la prime de ${scene.rules.bonus.points}, contre ${roughly(less)} sinon.`,
      isContrast,
    ),
  helpsBonus({ isContrast }, scene) {
    const { points, from, perPointOver } = scene.rules.bonus;
    const bonus = perPointOver
      ? `la prime, qui augmente de ${perPointOver} pour chaque point au-delà de ${from} en haut`
      : `la prime de ${points}`;
    return withContrast(`${named(scene.better, scene)} profite plus à ${bonus}.`, isContrast);
  },
  setsLimit({ pair, move: { box, points }, isBetter, together }, scene) {
    const { nameOf, better, worse } = scene;
    const [high, low] = [nameOf(pair.high), nameOf(pair.low)];
    const [more, less] = toCompare(together, 'fr');
    const both = 'À elles deux, ces cases rapportent alors en moyenne';
    if (isBetter)
      return `avec ${points} dans la case ${high}, la case ${low} accepte tout jusqu’à ${points - 1}. ${both} ${more}, contre ${less} si l’on choisit de ${named(worse, scene)}.`;
    const limit =
      box === pair.high
        ? `${points - 1} au maximum dans la case ${low}, sinon elle ne vaut rien`
        : `${points + 1} au minimum dans la case ${high}, sinon ces points sont perdus`;
    return `avec ${points} dans la case ${nameOf(box)}, il faudra faire ${limit}. ${both} ${less}, contre ${more} si l’on choisit de ${named(better, scene)}.`;
  },
  voids({ pair: { high, low }, move, points }, scene) {
    const { card, nameOf } = scene;
    return move.box === high
      ? `${named(move, scene)} annule les ${points} de la case ${nameOf(low)}, qui doit rester en dessous.`
      : `ces dés ne valent rien dans la case ${nameOf(low)}, car ${points} n’est pas en dessous des ${card.scores[high]} de la case ${nameOf(high)}.`;
  },
  secures: ({ pair, points }, { nameOf }) =>
    `cela sauve aussi les ${points} de la case ${nameOf(pair.low)}, qu’un total de ${points} ou moins dans la case ${nameOf(pair.high)} annulerait.`,
  earnsExtra: (_, scene) =>
    `ces cinq dés identiques donnent aussi ${extraBonus(scene)}, que relancer remettrait en jeu.`,
  decidesExtra: ({ box, isScored }, scene) =>
    isScored
      ? `une fois la case ${scene.nameOf(box)} réussie, cinq dés identiques donnent chaque fois ${extraBonus(scene)}.`
      : `une fois la case ${scene.nameOf(box)} barrée, cinq dés identiques ne donneront jamais ${extraBonus(scene)}.`,
  standing({ toPass, needed, isLikely }) {
    const verdict = isLikely
      ? 'c’est plutôt bien parti : résister à la malchance compte plus que la moyenne.'
      : 'c’est plutôt mal parti : profiter d’un coup de chance compte plus que la moyenne.';
    if (needed === null) return `pour ${aim(toPass)}, ${verdict}`;
    return `il manque ${counted(needed, 'point')} pour ${aim(toPass)}. ${capital(verdict)}`;
  },
  banks: ({ move }, scene) => `${named(move, scene)} assure ces points.`,
  leavesOpen: ({ move, box, most }, scene) =>
    `${named(move, scene)} laisse libre la case ${scene.nameOf(box)}, ${most === null ? 'plus facile à réussir' : `qui peut encore rapporter jusqu’à ${most}`}.`,
  aimChance({ toPass, chances }, scene) {
    const [more, less] = chances.map(closePercent);
    return `${named(scene.better, scene)} donne ${more} de chances de ${aim(toPass)} ; ${named(scene.worse, scene)}, ${less === more ? 'un peu moins' : less}.`;
  },
};

export const reasons: Dictionary['reasons'] = {
  sentences,
  asGood: (scene) => `${named(scene.better, scene)} ou ${named(scene.worse, scene)}, cela se vaut.`,
  gain: (points, scene) =>
    `en jouant au mieux ensuite, ${named(scene.better, scene)} donne en moyenne ${inPoints(Math.abs(points), 1)} de ${points > 0 ? 'plus' : 'moins'}.`,
};
