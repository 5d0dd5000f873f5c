/** Challenges: the rules and the dice that two people must both have for their scores to compare. */
import type { Dealt } from '../game/dealt.ts';
import { turnsOf } from '../game/rules.ts';
import type { Value } from '../hp41/value.ts';
import { dealAll } from '../yams/generator.ts';
import { dealsByPlace } from '../yams/machine.ts';
import { dailyDate } from './daily.ts';
import type { Duelist, Game, Log, Setup } from './game.ts';

/** The rules and the dice of one seat. */
export interface Terms extends Pick<Setup, 'rules' | 'dice' | 'dealtAs'> {
  readonly seed: Value;
}

export type Challenge = Terms & Pick<Setup, 'challenger' | 'friend'>;

export interface SentChallenge extends Challenge {
  /** In a link that is sent back: the card that its sender played against. */
  readonly answers?: Duelist;
}

/** Whether somebody who plays alone can be dealt what a seat of this game was. */
export const canBeDealtAgain = ({ dice, seats }: Setup): boolean =>
  dealsByPlace(dice) || (dice !== 'real' && seats.length === 1);

/** Whether it is a challenge or a daily game. Such a game is never scored on honour. */
export const isPlayedAgainstOthers = ({ setup, log }: Game): boolean =>
  (setup.challenger ?? setup.friend) !== undefined || dailyDate(log) !== null;

export function termsOf({ setup, seed }: Log, seat = 0): Terms {
  const { rules, dice } = setup;
  const dealtAs = (setup.dealtAs ?? 0) + seat;
  return { rules, dice, seed, ...(dealtAs > 0 && { dealtAs }) };
}

/** Every die of the game, dealt in advance. Only duplicate dice can be, old or new. */
export const dealtUnder = ({ rules, dice, seed, dealtAs = 0 }: Terms): Dealt =>
  dealAll({ dice, seed, seat: dealtAs }, turnsOf(rules));
