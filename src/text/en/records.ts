import type { PlayerName } from '../../match/game.ts';
import { LOCALE } from './locale.ts';
import { playerName } from './players.ts';

const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });
const dated = (time: number): string => DAY.format(time);

export const records = {
  rules: 'Rules',
  loading: 'Reading the records…',
  failed:
    'The records cannot be read: the browser’s database gave no answer. Nothing has been deleted.',
  none: 'No game has been finished here yet.',
  lastPlayed: (rules: string, time: number) => `${rules}, as played on ${dated(time)}`,
  otherScoring: 'Games under this name, but with other scoring, are kept apart:',
  topTen: 'Top ten',
  topTenIsOff: 'The top ten is switched off in Settings.',
  topTenIsEmpty: 'No score counts for it yet.',
  scoreHeadings: ['Player', 'Score', 'Date', 'Replay'],
  date: dated,
  replay: (name: PlayerName, score: number) =>
    name === null ? `Replay your ${score}` : `Replay the ${score} of ${playerName(name)}`,
  replayTitle: (time: number) => `Game of ${dated(time)}`,
  keysAreDamaged:
    'The moves of that game are damaged, so it cannot be replayed. Its score still counts.',
  players: 'Players',
  playerHeadings: ['Player', 'Games', 'Best', 'Worst', 'Average', 'Wins'],
  average: (points: number) => points.toFixed(1),
  diceMarks: { real: 'real dice', loaded: 'loaded dice' },
  aboutBest: '* Made with help, or on known dice, so it is not a personal best.',
  allGames: (count: number) => `All games (${count.toLocaleString(LOCALE)})`,
  page: 'Page',
  pageFrom: (page: number, time: number) => `Page ${page}: ${dated(time)} and before`,
  newer: 'Newer games',
  older: 'Older games',
  uncounted: {
    takenOver: 'Counts in no statistic: it was taken over from a replay.',
    laterDailyAttempt: 'Counts in no statistic: it was not the first try at that day’s game.',
  },
  ofPlayer: (name: PlayerName, remark: string) => `${playerName(name)} – ${remark}`,
  aboutLoadedDice: 'Played with the loaded dice of an earlier version.',
  watch: 'Replay',
  delete: 'Delete',
  chart: (name: PlayerName, games: number) =>
    `${name === null ? 'Your' : `${playerName(name)}’s`} last ${games} scores, oldest first.`,
  chartLevel: 'their average',
  export: 'Export all as CSV',
  clear: 'Clear',
};
