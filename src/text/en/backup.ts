import { counted } from './grammar.ts';

export const backup = {
  title: 'Backup',
  safari: {
    browser:
      'Safari forgets a site after seven days without a visit, unless you add it to the Home ' +
      'Screen or the Dock. That app starts empty: save a backup here, and import it there.',
    app:
      'This app and Safari each keep their own games. To bring yours over, open the page in ' +
      'Safari, save a backup under Saved games, and import it here.',
  },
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
