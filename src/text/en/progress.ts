/** Getting better: the points that a person gives away, and practice. */
import type { PlayerName } from '../../match/game.ts';
import { percent } from './chances.ts';
import { listed } from './list.ts';
import { playerName } from './players.ts';

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const progress = {
  title: 'Getting better',
  player: 'Player',
  grading: (games: number) =>
    `Checking your moves against perfect play: ${counted(games, 'game')} to go.`,
  failed: (cause: string) => `The moves could not be checked: ${cause}`,
  none: 'No game here has moves of your own to check.',
  average: (points: number, games: number) =>
    games === 1
      ? `Perfect play would have averaged ${points.toFixed(1)} points more in this game.`
      : `Over ${games} games, you gave away ${points.toFixed(1)} points a game.`,
  trend: (games: number, lately: number, before: number) =>
    `In the last ${games} it was ${lately.toFixed(1)}, and before them ${before.toFixed(1)}.`,
  chart: 'Points given away in each game, oldest first. Lower is better.',
  chartLevel: 'the average',
  boxes: 'Where they go: points a game, by the box that the turn ended in',
  points: (points: number) => points.toFixed(1),
  practise: 'Practise my mistakes',
  learned: (learned: number, all: number) => `${learned} of ${all} put right`,
};

export const practice = {
  title: 'Practice',
  left: (positions: number) => `${counted(positions, 'position')} to go`,
  situation: (throwsLeft: number, total: number) =>
    `You have ${counted(total, 'point')}, and ${throwsLeft > 0 ? counted(throwsLeft, 'throw') : 'no throw'} left.`,
  rivals: (rivals: readonly { name: PlayerName; total: number; open: number }[]) =>
    `${listed(rivals.map(({ name, total, open }) => `${playerName(name)} ${name === null ? 'have' : 'has'} ${total} with ${counted(open, 'box', 'boxes')} open`))}.`,
  pick: {
    throw: 'Pick the dice to throw again, or choose a box.',
    keep: 'Pick the dice to keep, or choose a box.',
  },
  chooseBox: 'Choose a box.',
  found: (move: string) => `Yes: ${move}.`,
  missed: (move: string, cost: number) =>
    `To ${move} gives away ${cost.toFixed(2)} points. Try again.`,
  missedWin: (move: string, chance: number) =>
    `To ${move} takes ${percent(chance)} off your chance of winning. Try again.`,
  shown: (move: string) => `The best move is to ${move}.`,
  inTheGame: (move: string) => `In the game you chose to ${move}.`,
  comesBack: 'This one will come back.',
  failed: (cause: string) => `The move could not be checked: ${cause}`,
  show: 'Show me',
  next: 'Next',
  back: 'Back',
  done: 'You found the best move in every one.',
  neverCounts: 'Practice never counts, and leaves your game as it is.',
};
