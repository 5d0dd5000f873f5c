import type { Dictionary } from '../english.ts';
import { percent } from './chances.ts';
import { decimal, points } from './grammar.ts';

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
  points: (number) => decimal(number, 1),
  signed: (number) => `${number < 0 ? '−' : '+'}${decimal(Math.abs(number), 1)}`,
  aboutLuck: (luck) =>
    `Le hasard, c’est la part des dés : vos lancers valaient ${points(Math.abs(luck), 1)} de ${luck < 0 ? 'moins' : 'plus'} que la moyenne.`,
  aboutSkill: (skill) =>
    skill < 0
      ? `L’adresse, c’est la part de vos choix : les meilleurs coups auraient rapporté en moyenne ${points(-skill, 1)} de plus.`
      : 'L’adresse, c’est la part de vos choix : vous n’avez rien laissé filer, et 0 est le maximum.',
  aboutGambles: (spent) =>
    `Dont ${points(spent, 1)} de sacrifice utile, pour de meilleures chances de gagner.`,
  chancesChart: 'Les chances de gagner de chaque joueur, après chaque coup de la partie.',
  chart: 'Le total espéré après chaque décision. Les cercles sont des erreurs.',
  chartLevel: 'la moyenne du jeu parfait',
  decisions: 'Décisions',
  tryAgain:
    'Choisissez-en une pour la rejouer. Ce n’est qu’un entraînement : la partie reste telle quelle.',
  withBetter: (made, better) => `${made} ; mieux : ${better}`,
  grades: {
    best: () => 'Parfait',
    gamble: () => 'Bon pari',
    unwise: (chance) => `Victoire −${percent(chance)}`,
    slip: (cost) => `Écart −${decimal(cost, 2)}`,
    mistake: (cost) => `Erreur −${decimal(cost, 2)}`,
    blunder: (cost) => `Gaffe −${decimal(cost, 2)}`,
  },
};
