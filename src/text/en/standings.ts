/** The end of a game. */
import type { Exclusion } from '../../match/game.ts';
import type { Config } from '../../yams/machine.ts';
import { listed } from './list.ts';

const REASONS: Record<Exclusion, string> = {
  replay: 'it was taken over from a replay',
  hint: 'a hint was used',
  'take-back': 'a move was taken back',
  edited: 'registers were edited after the start',
  overstated: 'points were overstated',
  'stuck-seed': 'the seed was stuck on ones',
  'example-seed': 'seed 41 is the published example',
  'used-seed': 'this seed was already played here',
  'switched-off': 'the top ten was switched off',
};

export const standings = {
  title: (seats: number): string => (seats > 1 ? 'Final standings' : 'Final score'),
  dealtFrom: (seed: string, dice: Config['dice']) =>
    dice === 'real' ? 'Real dice' : `Seed ${seed}, ${dice} dice`,
  excluded: (reasons: readonly Exclusion[]) =>
    `Not in the top ten: ${listed(reasons.map((reason) => REASONS[reason]))}.`,
  place: (place: number) => `Number ${place} in the top ten.`,
  newBest: 'A personal best!',
  best: (score: number) => `Personal best: ${score}.`,
  share: 'Share',
};
