export const daily = {
  title: 'Daily game',
  new: 'Yams, with the same dice for everyone today. Your first attempt is the one that counts.',
  underWay: 'Today’s game is under way.',
  done: (score: number): string => `Done for today, with ${score} points.`,
  spent: 'You have had today’s attempt. Another will not count.',
  play: 'Play today’s game',
  continue: 'Continue today’s game',
  playAgain: 'Play it again, for fun',
  copy: 'Copy the daily result',
  result: (date: string, bar: string, score: number, counts: boolean): string =>
    `HP-41 Yams, daily game ${date}\n${bar} ${score} PTS${counts ? '' : ' (not for the top ten)'}`,
};
