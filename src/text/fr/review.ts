import type { Dictionary } from '../english.ts';
import { decimal } from './grammar.ts';

export const review: Dictionary['review'] = {
  title: 'Analyse',
  player: 'Joueur',
  impossible:
    'Cette feuille ne peut pas être analysée : ses registres ont été modifiés, ou ses points ne sont pas ceux des dés.',
  failed: (cause) => `Pas d’analyse : ${cause}`,
  working: 'Calcul du jeu parfait. Il n’est fait qu’une fois par règle du jeu.',
  mean: 'Jeu parfait',
  luck: 'Hasard',
  skill: 'Adresse',
  score: 'Score',
  points: (points) => decimal(points, 1),
  signed: (points) => `${points < 0 ? '−' : '+'}${decimal(Math.abs(points), 1)}`,
  chart: 'Le total espéré après chaque décision. Les cercles sont des erreurs.',
  chartLevel: 'la moyenne du jeu parfait',
  decisions: 'Décisions',
  tryAgain: 'Choisissez-en une pour revenir à cette position et réessayer.',
  withBetter: (made, better) => `${made} ; mieux : ${better}`,
  grades: {
    best: () => 'Parfait',
    slip: (cost) => `Écart −${decimal(cost, 2)}`,
    mistake: (cost) => `Erreur −${decimal(cost, 2)}`,
    blunder: (cost) => `Gaffe −${decimal(cost, 2)}`,
  },
};
