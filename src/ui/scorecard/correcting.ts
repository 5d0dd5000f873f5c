/** What on the card can be corrected, and which part of it has been picked for that. */
import { createMemo, createSignal } from 'solid-js';
import type { Box } from '../../game/rules.ts';
import { throwsRealDice } from '../../match/game.ts';
import { oncePerPage } from '../context.ts';

interface Picked {
  readonly gameId?: string;
  readonly seat: number;
  /** Absent for the seat's name. */
  readonly box?: Box;
}

export const correctingOf = oncePerPage(({ dialogs, session, screen }) => {
  const [picked, setPicked] = createSignal<Picked>({ seat: 0 });
  const canRename = createMemo(() => screen.allows().gameFeatures && screen.status() !== 'idle');

  return {
    picked,
    canRename,
    canCorrect: (seat: number): boolean =>
      canRename() && screen.status() !== 'suspended' && throwsRealDice(screen.setup(), seat),
    pick(seat: number, box?: Box): void {
      setPicked({ gameId: session.desk().game?.id, seat, box });
      dialogs.open(box ? 'correctEntry' : 'rename');
    },
  };
});
