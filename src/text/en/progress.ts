/** Getting better: the points that a person gives away, and practice. */
import type { PlayerName } from '../../match/game.ts';
import { percent } from './chances.ts';
import { counted, listed } from './grammar.ts';
import { playerName } from './players.ts';

export const progress = {
  title: 'Getting better',
  player: 'Player',
  grading: (games: number) =>
    `Checking your moves against perfect play: ${counted(games, 'game')} to go.`,
  failed: (cause: string) => `The moves could not be checked: ${cause}`,
  none: 'None of this player’s games can be checked against perfect play.',
  average: (name: PlayerName, points: number, games: number) =>
    games === 1
      ? `In one game, ${playerName(name, 'you')} lost ${points.toFixed(1)} points by choices.`
      : `Over ${games} games, ${playerName(name, 'you')} lost ${points.toFixed(1)} points a game by choices.`,
  trend: (games: number, lately: number, before: number) =>
    `In the last ${games} it was ${lately.toFixed(1)}, and before them ${before.toFixed(1)}.`,
  practise: 'Practise the worst mistakes',
  learned: (learned: number, all: number) => `${learned} of ${all} put right`,
  kinds: {
    stoppedEarly: 'Stopping when another throw was worth it',
    threwAgain: 'Throwing again instead of taking a good score',
    weakKeep: 'Keeping dice that lead to fewer points',
    lowScore: 'Choosing a box that scores too little',
    bonus: 'Letting the upper bonus slip',
    spentBox: 'Using up a box that was worth saving',
  },
  aboutKind: (count: number, points: number) =>
    `${counted(count, 'time')}, costing ${points.toFixed(1)} points a game`,
  practiseKind: 'Practise',
};

export const practice = {
  title: 'Practice',
  left: (positions: number) => `${counted(positions, 'position')} to go`,
  situation: (throwsLeft: number, total: number) =>
    `The card has ${counted(total, 'point')}, with ${throwsLeft > 0 ? counted(throwsLeft, 'throw') : 'no throw'} left this turn.`,
  rivals: (rivals: readonly { name: PlayerName; total: number; open: number }[]) =>
    `${listed(rivals.map(({ name, total, open }) => `${playerName(name)} ${name === null ? 'have' : 'has'} ${total} with ${counted(open, 'box', 'boxes')} open`))}.`,
  pick: {
    throw: 'Pick the dice to throw again, or choose a box.',
    keep: 'Pick the dice to keep, or choose a box.',
  },
  chooseBox: 'Choose a box.',
  found: (move: string) => `Yes: ${move}.`,
  missed: (move: string, cost: number) =>
    `Not quite: to ${move} costs ${cost.toFixed(cost < 0.05 ? 2 : 1)} points. Try again.`,
  missedWin: (move: string, chance: number) =>
    `Not quite: to ${move} takes ${percent(chance)} off the chance of winning. Try again.`,
  shown: (move: string) => `The best move is to ${move}.`,
  comesBack: 'This one will come back.',
  tooSoon: 'To put it right, find it again in an hour or more.',
  failed: (cause: string) => `The move could not be checked: ${cause}`,
  show: 'Show me',
  next: 'Next',
  back: 'Back',
  done: 'That was the last one. Any that you missed will come back next time.',
  neverCounts: 'Practice never counts, and leaves your game as it is.',
};
