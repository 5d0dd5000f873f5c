import type { Dictionary } from '../english.ts';
import { percent } from './chances.ts';
import { counted, decimal, listed, points } from './grammar.ts';
import { playerName } from './players.ts';

export const progress: Dictionary['progress'] = {
  title: 'Progresser',
  player: 'Joueur',
  grading: (games) =>
    `Comparaison de vos coups au jeu parfait : encore ${counted(games, 'partie')}.`,
  failed: (cause) => `Les coups n’ont pas pu être vérifiés : ${cause}`,
  none: 'Aucune partie ici n’a de coups de votre main à vérifier.',
  average: (lost, games) =>
    games === 1
      ? `Le jeu parfait aurait rapporté en moyenne ${points(lost, 1)} de plus dans cette partie.`
      : `Sur ${games} parties, vous avez laissé filer ${points(lost, 1)} par partie.`,
  trend: (games, lately, before) =>
    `C’était ${decimal(lately, 1)} sur les ${games} dernières, et ${decimal(before, 1)} auparavant.`,
  chart:
    'Points perdus par partie, de la plus ancienne à la plus récente. Moins il y en a, mieux c’est.',
  chartLevel: 'la moyenne',
  boxes: 'Où ils passent : points par partie, selon la case qui a conclu le tour',
  points: (lost) => decimal(lost, 1),
  practise: 'Travailler mes erreurs',
  learned: (learned, all) => `${counted(learned, 'corrigée')} sur ${all}`,
};

export const practice: Dictionary['practice'] = {
  title: 'Entraînement',
  left: (positions) => `Encore ${counted(positions, 'position')}`,
  situation: (throwsLeft, total) =>
    `Vous avez ${counted(total, 'point')}, et ${throwsLeft > 0 ? `encore ${counted(throwsLeft, 'lancer')}` : 'plus aucun lancer'}.`,
  rivals: (rivals) =>
    `${listed(rivals.map(({ name, total, open }) => `${playerName(name)} : ${total} avec ${counted(open, 'case libre', 'cases libres')}`))}.`,
  pick: {
    throw: 'Choisissez les dés à relancer, ou une case.',
    keep: 'Choisissez les dés à garder, ou une case.',
  },
  chooseBox: 'Choisissez une case.',
  found: (move) => `Oui : ${move}.`,
  missed: (move, cost) => `Choisir de ${move} coûte ${points(cost, 2)}. Réessayez.`,
  missedWin: (move, chance) =>
    `Choisir de ${move} vous ôte ${percent(chance)} de chances de gagner. Réessayez.`,
  shown: (move) => `Le meilleur coup est de ${move}.`,
  inTheGame: (move) => `Pendant la partie, vous aviez choisi de ${move}.`,
  comesBack: 'Cette position reviendra.',
  failed: (cause) => `Le coup n’a pas pu être vérifié : ${cause}`,
  show: 'Solution',
  next: 'Suivante',
  back: 'Retour',
  done: 'Vous avez trouvé le meilleur coup à chaque fois.',
  neverCounts: 'L’entraînement ne compte jamais, et ne touche pas à votre partie.',
};
