import type { PlayerName } from '../../match/game.ts';
import type { Level } from '../../solver/levels.ts';
import type { Dictionary } from '../english.ts';
import { isolated } from '../isolated.ts';
import { listed } from './grammar.ts';

const UNNAMED = 'Vous';

export const playerName = (name: PlayerName, unnamed = UNNAMED): string =>
  isolated(name ?? unnamed);

/** Within a sentence, where « vous » has no capital. */
export const playerNames = (names: readonly PlayerName[]): string =>
  listed(names.map((name) => playerName(name, 'vous')));

export const players: Dictionary['players'] = {
  name: (name) => playerName(name),
  withLevel: ({ name, level }) => playerName(name) + (level ? ` (${LEVEL_NAMES[level]})` : ''),
  unnamed: UNNAMED,
  unnamedFriend: 'Votre ami',
  unnamedFriendInSentence: 'votre ami',
  tie: 'Égalité',
};

/** The computer's levels, as they are named within a sentence. */
export const LEVEL_NAMES: Record<Level, string> = {
  beginner: 'débutant',
  club: 'confirmé',
  perfect: 'parfait',
  champion: 'champion',
};
