/** Correcting an entry on the card. */
import type { PlayerName } from '../../match/game.ts';
import { playerName } from './players.ts';

export const correction = {
  aboutDice: 'Tap a wrong die, and then its right face.',
  giveDice: 'Enter the dice instead',
  givePoints: 'Enter the points instead',
  box: 'The right box',
  scores: (box: string, points: number) => `${points} in ${box}.`,
  swaps: (box: string, points: number) => `The dice that were there go to ${box}, for ${points}.`,
  total: (before: number, after: number) =>
    before === after ? `Total: ${after}.` : `Total: ${after}, not ${before}.`,
  obstacles: {
    noPoints: 'Now tap the points in that box.',
    noFaces: 'Enter the faces of all five dice.',
    needsFaces: 'That box has points without dice, so it cannot swap. Correct each box’s points.',
    needsSum: 'Minus was entered as 0 against this Plus. First correct Minus to its sum.',
    joker: 'Five alike would then stand in a box that the joker rule forbids.',
    edited: 'This cannot be corrected here, because the game’s registers were edited.',
  },
  save: 'Save',
  done: (name: PlayerName, outcome: string) =>
    `Corrected${name === null ? '' : ` for ${playerName(name)}`}. ${outcome}`,
};
