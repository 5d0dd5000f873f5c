export const menu = {
  label: 'Menu',
  help: 'How to play',
  example: 'Example',
  games: 'Saved games',
  records: 'Past scores',
  settings: 'Settings',
  newGame: 'New game',
  scores: 'This game’s scores',
  workbench: 'Workbench',
  /** What is behind the items whose names alone may not tell. */
  notes: {
    scores: 'Every player’s card, side by side',
    example: 'Watch a whole game, explained',
    games: 'Unfinished games, files and backups',
    records: 'Top ten, statistics and finished games',
    workbench: 'Program the calculator',
  } as Readonly<Partial<Record<string, string>>>,
};
