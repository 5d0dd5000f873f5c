import { counted, decimal, listed, points } from './grammar.ts';
import type { Dictionary } from '../english.ts';
import { percent } from './chances.ts';
import { playerName } from './players.ts';
import { boxName } from './rules.ts';

export const review: Dictionary['review'] = {
  title: 'Analyse',
  player: 'Joueur',
  impossible:
    'Cette partie ne peut pas être analysée : ses registres ont été modifiés, ou elle a des points que les dés n’ont pas donnés.',
  failed: (cause) => `Pas d’analyse : ${cause}`,
  working: 'Calcul du jeu parfait. Il n’est fait qu’une fois par règle du jeu.',
  mean: 'Moyenne du jeu parfait',
  luck: 'Chance aux dés',
  skill: 'Perdu par les choix',
  ungradedTurns: 'Tours non analysés',
  score: 'Score final',
  points: (number) => decimal(number, 1),
  signed: (number) => `${number < 0 ? '−' : number > 0 ? '+' : ''}${decimal(Math.abs(number), 1)}`,
  aboutLuck: (luck) =>
    `Les dés ont rapporté ${points(Math.abs(luck), 1)} de ${luck < 0 ? 'moins' : 'plus'} que d’habitude.`,
  aboutSkill: (skill) =>
    skill < 0
      ? `Les meilleurs coups auraient rapporté en moyenne ${points(-skill, 1)} de plus.`
      : 'Aucun choix n’a fait perdre de points.',
  aboutGambles: (spent) =>
    `Là-dessus, ${points(spent, 1)} ont servi à augmenter les chances de gagner.`,
  chancesChart: 'Les chances de gagner de chaque joueur, après chaque coup de la partie.',
  chart:
    'Le score final à espérer, après chaque coup. Les cercles sont des erreurs. Touchez un point pour voir son coup.',
  chartLevel: 'la moyenne du jeu parfait',
  decisions: 'Tous les coups',
  tryAgain: 'Réessayer',
  grades: {
    best: () => 'Parfait',
    gamble: () => 'Bon pari',
    unwise: (chance) => `Chances −${percent(chance)}`,
    slip: (cost) => `Broutille −${decimal(cost, cost < 0.05 ? 2 : 1)}`,
    mistake: (cost) => `Erreur −${decimal(cost, 1)}`,
    blunder: (cost) => `Gaffe −${decimal(cost, 1)}`,
  },
  showAnswer: 'Voir la solution',
  costliest: (moves) =>
    moves === 1 ? 'Le coup qui a coûté le plus' : `Les ${moves} coups qui ont coûté le plus`,
  flawless: 'On ne pouvait pas mieux jouer.',
  othersFlawless: 'Dans les coups analysés, on ne pouvait pas mieux jouer.',
  ungraded: (turns, hasOthers) =>
    hasOthers
      ? `${counted(turns, 'tour ne peut pas être analysé', 'tours ne peuvent pas être analysés')} : seuls les points ont été notés, pas les dés.`
      : 'Aucun tour ne peut être analysé : seuls les points ont été notés. Pour faire analyser un tour, notez ses cinq dés avant la case.',
  notGraded: 'Non analysé',
  entered: (scored, box) => `${boxName(box)} : ${scored}`,
  turn: (turn) => `Tour ${turn}`,
  when: (turn, thrown) => `Tour ${turn}, lancer ${thrown}`,
  open: 'libre',
  chose: (name, move) =>
    `${name === null ? 'Vous avez' : `${playerName(name)} a`} choisi de ${move}.`,
  wholeGame: 'Toute la partie',
  counts: (slips, mistakes, blunders) =>
    `${listed([counted(slips, 'broutille'), counted(mistakes, 'erreur'), counted(blunders, 'gaffe')])}.`,
  unwiseCount: (moves) =>
    `${counted(moves, 'autre coup a', 'autres coups ont')} réduit les chances de gagner.`,
  aboutGrades:
    'Une broutille coûte moins de 1 point, une erreur moins de 5, et une gaffe davantage.',
};
