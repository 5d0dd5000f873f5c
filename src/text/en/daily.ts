export const daily = {
  result: (date: string, bar: string, score: number, counts: boolean): string =>
    `HP-41 Yams, daily game ${date}\n${bar} ${score} PTS${counts ? '' : ' (not for the top ten)'}`,
};
