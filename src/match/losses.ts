/** What a finished game's moves gave away, as the records keep it. */
import { sum } from '../game/dice.ts';
import type { Difference } from '../solver/reasons/difference.ts';
import { nameAt, type Log, type PlayerName } from './game.ts';

export const MISTAKE_KINDS = [
  'stoppedEarly',
  'threwAgain',
  'weakKeep',
  'lowScore',
  'bonus',
  'spentBox',
] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** Names a mistake by the largest part of what it lost. */
export function kindOfMistake({ lead, better, worse }: Difference): MistakeKind {
  if (lead !== 'turn') return lead === 'bonus' ? 'bonus' : 'spentBox';
  if ('keep' in better) return 'keep' in worse ? 'weakKeep' : 'stoppedEarly';
  return 'keep' in worse ? 'threwAgain' : 'lowScore';
}

/** A move that gave points away. The game's log has its position. */
export interface Loss {
  /** Among its player's moves, from 0. */
  readonly move: number;
  /** Not known in a grading of version 1, nor after a correction. Those are worked out again. */
  readonly kind?: MistakeKind;
  readonly points: number;
  /** In practice, its player has since found the best move at the first try. */
  readonly isLearned: boolean;
}

/** One entry for each person whose card can be reviewed in full. */
export type Grading = readonly { readonly name: PlayerName; readonly losses: readonly Loss[] }[];

export const pointsOf = (losses: readonly Loss[]): number =>
  sum(losses.map(({ points }) => points));

/**
 * A grading after its game was revised. A new name leaves it whole. Other moves clear each loss's
 * `kind`, so that it is graded again, and keep what practice has put right.
 */
export function gradingAfterRevision(
  grading: Grading,
  before: Log,
  after: Log,
): Grading | undefined {
  const renamed = grading.map(({ name, losses }) => {
    const seat = before.setup.seats.findIndex((it) => it.name === name);
    return { name: nameAt(after.setup, seat), losses };
  });
  if (JSON.stringify(before.events) === JSON.stringify(after.events)) return renamed;
  if (grading.every(({ losses }) => losses.length === 0)) return undefined;
  const withoutKind = (loss: Loss): Loss => ({ ...loss, kind: undefined });
  return renamed.map(({ name, losses }) => ({ name, losses: losses.map(withoutKind) }));
}
