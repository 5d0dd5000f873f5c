/** A challenge that has come by a link, and the duels that have been played. */
import type { Aid, PlayerName } from '../../match/game.ts';
import { dayOf } from './daily.ts';
import { playerName } from './players.ts';
import { playedWith } from './standings.ts';

interface Offer {
  readonly rules: string;
  readonly name: PlayerName;
  readonly score: number | null;
  readonly aids: readonly Aid[];
}

/** Whether the day of a daily game is before the reader's, the same, or after it. */
type When = 'past' | 'today' | 'future';

export const duel = {
  offerTitle: 'A challenge',
  offer({ rules, name, score, aids }: Offer): string {
    const friend = playerName(name, 'A friend');
    if (score === null) return `${friend} challenges you to a game of ${rules}.`;
    const help = aids.length > 0 ? ` ${playedWith(aids)}` : '';
    return `${friend} scored ${score} at ${rules}.${help} Can you do better with the same dice?`;
  },
  accept: 'Play it',
  ofDay: (date: string) => `This is the daily game of ${dayOf(date)}.`,
  spendsTry: {
    past: 'You have one try at it.',
    today: 'Playing it is your one try for today.',
    future: 'That day has not come here yet, and playing now uses up your one try at it.',
  } satisfies Record<When, string>,
  sentFromHere: 'This challenge was sent from this browser, for a friend to play.',
  whoAreYou: (sender: PlayerName, answered: PlayerName) => ({
    title: 'An answer to a challenge',
    text:
      `${playerName(sender, 'A friend')} has played against ${answered === null ? 'a card' : `the card of ${playerName(answered)}`}, ` +
      'which was not played in this browser. Is it yours?',
    yes: 'Yes, show both cards',
    other: 'No, let me play these dice',
  }),
  finishFirst:
    'You are playing these dice already. Finish that game, and then open this link again.',
  title: (name: PlayerName) => `Duel with ${playerName(name, 'a friend')}`,
  returnGame: 'Play the return game',
  list: 'Duels with friends',
  scores: (own: number, friends: number) => `${own} to ${friends}`,
  delete: 'Delete',
  askToDelete: {
    title: 'Delete this duel?',
    text: 'It leaves your tally. Its link, or a backup, can bring it back.',
    yes: 'Delete',
  },
};
