export const backup = {
  title: 'Backup',
  export: 'Export everything',
  exportedWithoutRecords: 'Exported without the records, which the browser would not give out.',
  import: 'Import a backup',
  imported: (games: number) =>
    `Imported the calculator, the settings and ${games} new ${games === 1 ? 'record' : 'records'}.`,
  importedOnlyRecords:
    'Only the records were imported. The browser’s storage has no room for the rest.',
  damaged: 'Kept aside, unreadable',
  download: 'Download',
  delete: 'Delete',
};
