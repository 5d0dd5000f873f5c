/** What the players are called. */
import type { PlayerName, Seat } from '../../match/game.ts';
import { isolated } from '../isolated.ts';
import { listed } from './grammar.ts';

const UNNAMED = 'You';

export const playerName = (name: PlayerName, unnamed = UNNAMED): string =>
  isolated(name ?? unnamed);

/** Within a sentence, where "you" has no capital. */
export const playerNames = (names: readonly PlayerName[]): string =>
  listed(names.map((name) => playerName(name, 'you')));

export const players = {
  name: (name: PlayerName): string => playerName(name),
  withLevel: ({ name, level }: Seat): string => playerName(name) + (level ? ` (${level})` : ''),
  unnamed: UNNAMED,
  unnamedFriend: 'Your friend',
  unnamedFriendInSentence: 'your friend',
  tie: 'Tie',
};
