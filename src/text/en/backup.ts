import { counted } from './grammar.ts';

export const backup = {
  title: 'Backup',
  export: 'Save a backup',
  exportedWithoutRecords:
    'The backup has everything but the records, which the browser could not read.',
  import: 'Import a backup',
  imported: (games: number) =>
    `Imported the calculator, the settings and ${counted(games, 'new record')}.`,
  importedOnlyRecords:
    'Only the records were imported. The browser’s storage has no room for the rest.',
  damaged: 'Saved data that cannot be read',
  download: 'Download',
  delete: 'Delete',
};
