/** What a friend must share with us for the scores to compare. */
import type { Value } from '../hp41/value.ts';
import type { Log, Setup } from './game.ts';

export interface Challenge extends Pick<Setup, 'rules' | 'dice' | 'dealtAs'> {
  readonly seed: Value;
}

/** Whether somebody who plays alone can be dealt what the first person in this game was. */
export const canBeDealtAgain = ({ dice, seats }: Setup): boolean =>
  dice === 'duplicate' || (dice !== 'real' && seats.length === 1);

/** Where the game's own dice cannot be dealt again, it is a new game for both, on duplicate dice. */
export function challengeOf({ setup, seed }: Log): Challenge {
  const { rules, dice, seats, dealtAs = 0 } = setup;
  if (!canBeDealtAgain(setup)) return { rules, dice: 'duplicate', seed };
  const firstPerson = seats.findIndex(({ level }) => !level);
  const seat = dealtAs + Math.max(firstPerson, 0);
  return { rules, dice, seed, ...(seat > 0 && { dealtAs: seat }) };
}
