/** Which cells of the card can be corrected, and the one that has been picked for that. */
import { createMemo, createSignal } from 'solid-js';
import type { Box } from '../../game/rules.ts';
import type { DeskWithGame } from '../../match/desk.ts';
import { throwsRealDice, type Game } from '../../match/game.ts';
import { oncePerPage } from '../context.ts';

export interface PickedCell {
  /** The game as it was when the cell was picked. */
  readonly game: Game;
  readonly seat: number;
  /** Absent for the seat's name. */
  readonly box?: Box;
  /** For a game from Past scores: its final desk, or nothing once its record is gone. */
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
