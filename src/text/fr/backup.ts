import type { Dictionary } from '../english.ts';
import { counted } from './grammar.ts';

export const backup: Dictionary['backup'] = {
  title: 'Sauvegarde',
  export: 'Faire une sauvegarde',
  exportedWithoutRecords:
    'La sauvegarde contient tout sauf les scores, que le navigateur n’a pas pu lire.',
  import: 'Importer une sauvegarde',
  imported: (games) =>
    `Import terminé : la calculatrice, les réglages et ${counted(games, 'nouvelle partie', 'nouvelles parties')}.`,
  importedOnlyRecords:
    'Seuls les scores ont été importés. Le navigateur n’a plus de place pour le reste.',
  damaged: 'Données enregistrées illisibles',
  download: 'Télécharger',
  delete: 'Supprimer',
};
