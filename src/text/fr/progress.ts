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
  none: 'Aucune partie de ce joueur ne peut être comparée au jeu parfait.',
  average: (name, lost, games) =>
    `${games === 1 ? 'En une partie' : `Sur ${games} parties`}, ${name === null ? 'vos choix vous ont' : `les choix de ${playerName(name)} lui ont`} coûté ${points(lost, 1)}${games === 1 ? '' : ' par partie'}.`,
  trend: (games, lately, before) =>
    `C’était ${decimal(lately, 1)} sur les ${games} dernières, et ${decimal(before, 1)} auparavant.`,
  practise: 'Revoir les pires erreurs',
  learned: (learned, all) => `${counted(learned, 'corrigée')} sur ${all}`,
  kinds: {
    stoppedEarly: 'S’arrêter alors qu’il fallait relancer',
    threwAgain: 'Relancer au lieu de prendre un bon score',
    weakKeep: 'Garder des dés qui rapportent moins',
    lowScore: 'Choisir une case qui rapporte trop peu',
    bonus: 'Laisser filer la prime',
    spentBox: 'Gaspiller une case qu’il fallait garder',
  },
  aboutKind: (count, lost) => `${count} fois, soit ${points(lost, 1)} par partie`,
  practiseKind: 'S’entraîner',
};

export const practice: Dictionary['practice'] = {
  title: 'Entraînement',
  left: (positions) => `Encore ${counted(positions, 'position')}`,
  situation: (throwsLeft, total) =>
    `La feuille compte ${counted(total, 'point')}, et il ${throwsLeft > 0 ? `reste ${counted(throwsLeft, 'lancer')}` : 'ne reste aucun lancer'}.`,
  rivals: (rivals) =>
    `${listed(rivals.map(({ name, total, open }) => `${playerName(name)} : ${total} avec ${counted(open, 'case libre', 'cases libres')}`))}.`,
  pick: {
    throw: 'Choisissez les dés à relancer, ou une case.',
    keep: 'Choisissez les dés à garder, ou une case.',
  },
  chooseBox: 'Choisissez une case.',
  found: (move) => `Oui : ${move}.`,
  missed: (move, cost) =>
    `Pas tout à fait : ${move} coûte ${points(cost, cost < 0.05 ? 2 : 1)}. Réessayez.`,
  missedWin: (move, chance) =>
    `Pas tout à fait : ${move} retire ${percent(chance)} de chances de gagner. Réessayez.`,
  shown: (move) => `Le meilleur coup est de ${move}.`,
  comesBack: 'Cette position reviendra.',
  tooSoon: 'Pour corriger cette erreur, retrouvez le bon coup dans une heure ou plus.',
  failed: (cause) => `Le coup n’a pas pu être vérifié : ${cause}`,
  show: 'Solution',
  next: 'Suivante',
  back: 'Retour',
  done: 'C’était la dernière. Celles que vous avez manquées reviendront la prochaine fois.',
  neverCounts: 'L’entraînement ne compte jamais, et ne touche pas à votre partie.',
};
