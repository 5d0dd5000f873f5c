import type { Dictionary } from '../english.ts';
import { counted } from './grammar.ts';

export const backup: Dictionary['backup'] = {
  title: 'Sauvegarde',
  export: 'Tout exporter',
  exportedWithoutRecords: 'Export fait sans les scores, que le navigateur a refusé de fournir.',
  import: 'Importer une sauvegarde',
  imported: (games) =>
    `Import terminé : la calculatrice, les réglages et ${counted(games, 'nouvelle partie', 'nouvelles parties')}.`,
  importedOnlyRecords:
    'Seuls les scores ont été importés. Le navigateur n’a plus de place pour le reste.',
  damaged: 'Mis à part, illisible',
  download: 'Télécharger',
  delete: 'Supprimer',
};
