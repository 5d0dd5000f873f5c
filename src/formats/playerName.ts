/** Files, addresses and storage all spell the player who gave no name as `You`, in any language. */
import type { PlayerName } from '../match/game.ts';

const UNNAMED = 'You';

export const spellName = (name: PlayerName): string => name ?? UNNAMED;

export const nameSpelled = (text: string): PlayerName => (text === UNNAMED ? null : text);
