/** The notices, which stay on the page until they are dismissed. */
export const notices = {
  notSaving:
    'Not saving: the browser’s storage is full or forbidden. You can play on, but closing or ' +
    'reloading the page will lose what is new.',
  notSavingRecords: 'Not saving the records: the browser’s database is full or forbidden.',
  damaged: 'Some saved data is damaged or from a newer version. It has been kept aside.',
  downloadDamaged: 'Download it',
  optionsDeclined: 'Your game goes on, so the settings in that link were not applied.',
  didNotLoad: (what: string) =>
    `“${what}” could not be downloaded: either you are offline, or a new version has replaced ` +
    'this one. Reload when you are online. You can play on meanwhile.',
  emptyApp: 'Played in Safari before? Your games are still there, and a backup brings them here.',
  showHow: 'See how',
  alarmWaits: 'An alarm is due. It will go off when the game is over or paused.',
  tryAgain: 'Try again',
  newBuild: 'A new version is ready. Reload when you like: your game will be where you left it.',
  reload: 'Reload',
  badLink: (cause: string) => `This link cannot be opened: ${cause}`,
  computerCannotPlay: (cause: string) => `The HP-41 cannot play: ${cause}`,
  solverDidNotStart: (cause: string) =>
    `The part that works out moves could not start: ${cause || 'its script did not load'}.`,
};
