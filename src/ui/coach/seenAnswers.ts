/** The positions whose best move was just given away. To find that move again proves nothing. */
import type { Position } from '../../game/move.ts';
import { oncePerPage } from '../context.ts';

const REMEMBERED_MS = 60 * 60 * 1000;

export const seenAnswersOf = oncePerPage(({ platform: { clock } }) => {
  const seenAt = new Map<string, number>();
  return {
    note: (position: Position): void => void seenAt.set(JSON.stringify(position), clock.now()),
    isFresh: (position: Position): boolean =>
      clock.now() - (seenAt.get(JSON.stringify(position)) ?? -Infinity) < REMEMBERED_MS,
  };
});
