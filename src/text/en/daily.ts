import { counted } from './grammar.ts';

/** The date of a daily game names a day, the same in every time zone. */
export const dayOf = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const daily = {
  title: 'Today’s game',
  invitation: 'Beat the HP-41',
  shortStreak: (days: number) => `${days}-day streak`,
  new: 'Yams on the same dice for everyone, against the HP-41’s perfect play. Only your first try counts.',
  underWay: 'Today’s game is under way.',
  done: (score: number): string => `You scored ${score} today.`,
  spent: 'You have already started today’s game once, so another try will not count.',
  gameOf: (date: string) => `The daily game of ${dayOf(date)}.`,
  streak: (days: number) => `Your streak: ${days === 1 ? '1 day' : `${days} days in a row`}.`,
  next: (minutes: number) =>
    `The next game comes at midnight, in ${minutes < 60 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour')}.`,
  actions: {
    new: 'Play today’s game',
    underWay: 'Continue today’s game',
    done: 'Play it again, for fun',
    spent: 'Play it again, for fun',
  },
};
