/** What on the card can be corrected, and which part of it has been picked for that. */
import { createMemo, createSignal } from 'solid-js';
import type { Box } from '../../game/rules.ts';
import type { DeskWithGame } from '../../match/desk.ts';
import { throwsRealDice, type Game } from '../../match/game.ts';
import { oncePerPage } from '../context.ts';

export interface PickedCell {
  /** As it was when it was picked from. */
  readonly game: Game;
  readonly seat: number;
  /** Absent for the seat's name. */
  readonly box?: Box;
  /** For a game from the records: its end, for as long as they have it. */
  readonly recorded?: () => DeskWithGame | null | undefined;
  /** Closes the dialog in which it is corrected. */
  readonly close: () => void;
}

export const pickedCellOf = oncePerPage(({ dialogs, session, screen }) => {
  const [picked, setPicked] = createSignal<PickedCell>();
  const canRename = createMemo(() => screen.showsOwnGame() && screen.status() !== 'idle');

  return {
    picked,
    canRename,
    canCorrect: (seat: number): boolean =>
      canRename() && screen.status() !== 'paused' && throwsRealDice(screen.setup(), seat),
    pick(seat: number, box?: Box): void {
      const { game } = session.desk();
      if (!game) return;
      setPicked({ game, seat, box, close: dialogs.close });
      dialogs.open('correction');
    },
  };
});
