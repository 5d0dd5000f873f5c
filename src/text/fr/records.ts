import type { Dictionary } from '../english.ts';
import { day, decimal } from './grammar.ts';
import { playerName } from './players.ts';

export const records: Dictionary['records'] = {
  rules: 'Règles',
  loading: 'Lecture des scores…',
  failed:
    'Impossible de lire les scores : la base de données du navigateur ne répond pas. Rien n’a été supprimé.',
  none: 'Aucune partie n’a encore été terminée ici.',
  lastPlayed: (rules, time) => `${rules}, version du ${day(time)}`,
  otherScoring: 'Les parties du même nom, mais comptées autrement, sont à part :',
  topTen: 'Top 10',
  topTenIsOff: 'Le top 10 est désactivé dans Réglages.',
  topTenIsEmpty: 'Aucun score n’y figure encore.',
  scoreHeadings: ['Joueur', 'Score', 'Date', 'Revoir'],
  date: day,
  replay: (name, score) => `Revoir la partie à ${score} (${playerName(name)})`,
  replayTitle: (time) => `Partie du ${day(time)}`,
  keysAreDamaged:
    'Les coups de cette partie sont abîmés : impossible de la revoir. Son score reste acquis.',
  players: 'Joueurs',
  playerHeadings: ['Joueur', 'Parties', 'Max', 'Min', 'Moyenne', 'Gagnées'],
  average: (points) => decimal(points, 1),
  diceMarks: { real: 'vrais dés', loaded: 'dés pipés' },
  aboutBest: '* Obtenu avec de l’aide, ou avec des dés connus : ce n’est pas un record personnel.',
  allGames: (count) => `Toutes les parties (${decimal(count, 0)})`,
  page: 'Page',
  pageFrom: (page, time) => `Page ${page} : ${day(time)} et avant`,
  newer: 'Parties plus récentes',
  older: 'Parties plus anciennes',
  uncounted: {
    takenOver: 'Hors statistiques : la main a été prise dans une partie déjà jouée.',
    laterDailyAttempt:
      'Hors statistiques : ce n’était pas le premier essai à cette partie du jour.',
  },
  ofPlayer: (name, remark) => `${playerName(name)} – ${remark}`,
  aboutLoadedDice: 'Jouée avec les dés pipés d’une ancienne version.',
  watch: 'Revoir',
  delete: 'Supprimer',
  chart: (name, games) =>
    `${name === null ? `Vos ${games} derniers scores` : `Les ${games} derniers scores de ${playerName(name)}`}, du plus ancien au plus récent.`,
  chartLevel: 'leur moyenne',
  export: 'Tout exporter en CSV',
  clear: 'Effacer',
};
