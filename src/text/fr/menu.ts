import type { Dictionary } from '../english.ts';

export const menu: Dictionary['menu'] = {
  label: 'Menu',
  help: 'Aide',
  example: 'Exemple',
  games: 'Parties gardées',
  records: 'Palmarès',
  settings: 'Réglages',
  newGame: 'Nouvelle partie',
  scores: 'Scores de la partie',
  workbench: 'Atelier',
  notes: {
    scores: 'Les feuilles de tous, côte à côte',
    example: 'Regarder une partie commentée',
    games: 'Parties inachevées, fichiers et sauvegardes',
    records: 'Top 10, statistiques et parties finies',
    workbench: 'Programmer la calculatrice',
  },
};
