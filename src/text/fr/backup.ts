import type { Dictionary } from '../english.ts';
import { counted } from './grammar.ts';

export const backup: Dictionary['backup'] = {
  title: 'Sauvegarde',
  safari: {
    browser:
      'Safari oublie un site après sept jours sans visite, sauf si vous l’ajoutez à l’écran ' +
      'd’accueil ou au Dock. Cette app est vide au départ : faites une sauvegarde ici, puis importez-la dans l’app.',
    app:
      'Cette app et Safari gardent chacun leurs parties. Pour retrouver les vôtres, ouvrez la page ' +
      'dans Safari, faites une sauvegarde dans Parties gardées, puis importez-la ici.',
  },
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
