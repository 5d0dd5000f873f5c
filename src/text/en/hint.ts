import { capital } from '../capital.ts';
import { closePercent } from './chances.ts';

/** The aim of a hint: the win, or else a total to pass. */
const aim = (toPass: number | null): string => (toPass === null ? 'winning' : `passing ${toPass}`);

const FOR_POINTS = 'so these moves go for points.';

export const hint = {
  otherMoves: 'Other moves',
  aim: 'Aim for',
  aims: { mean: 'Points', win: 'The win', best: 'My best' },
  expected: (total: number) => `average final score ${total.toFixed(1)}`,
  chanceOfWinning: 'chance of winning',
  chanceOfPassing: (best: number) => `chance of passing ${best}`,
  best: 'best',
  cost: (points: number) => `−${points.toFixed(2)}`,
  outOfReach: (toPass: number | null) =>
    `${capital(aim(toPass))} is no longer possible, ${FOR_POINTS}`,
  safe: (toPass: number | null) => `${capital(aim(toPass))} is now certain, ${FOR_POINTS}`,
  caption: (move: string, keys: string) => `Hint: ${move}. Press ${keys}`,
  working: 'Working out perfect play. You can play on meanwhile.',
  notYourTurn: 'A hint comes once your dice are thrown.',
  needsFaces: 'For a hint, enter the faces of your five dice.',
  failed: (cause: string) => `No hint: ${cause}`,
  almostOutOfReach: (toPass: number | null) =>
    `${capital(aim(toPass))} would now take a miracle, ${FOR_POINTS}`,
  almostSafe: (toPass: number | null) =>
    `${capital(aim(toPass))} is now almost certain, ${FOR_POINTS}`,
  gamble: (toPass: number | null, move: string, chance: number, otherwise: number) =>
    `To play for ${toPass === null ? 'the win' : 'your best score'} instead, ${move}. That makes the chance of ${aim(toPass)} ${closePercent(chance)} instead of ${closePercent(otherwise)}.`,
  forThisDie: { throw: 'The hint is to throw this die.', keep: 'The hint is to keep this die.' },
};
