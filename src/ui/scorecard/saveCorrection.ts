/** Saving a correction of the card. The records follow, if the game is in them already. */
import { withSeatRenamed } from '../../match/correction.ts';
import type { Desk, DeskWithGame } from '../../match/desk.ts';
import { nameAt, type Seat } from '../../match/game.ts';
import { isCalled } from '../../match/names.ts';
import { refuse } from '../../text/problem.ts';
import type { Page } from '../context.ts';
import { nameForSeat, nameTyped } from '../games/seats.ts';
import { noteGame, recorderOf } from '../records/recorder.ts';
import type { PickedCell } from './pickedCell.ts';

export const isOnDesk = ({ session }: Page, { game }: PickedCell): boolean =>
  session.desk().game?.id === game.id;

/** The picked game as it is now, on the desk or else in the records. Another tab may have ended it. */
export function deskOf(page: Page, picked: PickedCell): DeskWithGame | null {
  const desk = page.session.desk();
  const { game } = desk;
  return game && isOnDesk(page, picked) ? { ...desk, game } : (picked.recorded?.() ?? null);
}

/**
 * Stores what `correct` makes of the newest desk. It gives null if the game has moved on, and the
 * player is then told so.
 */
export async function applyCorrection(
  page: Page,
  picked: PickedCell,
  correct: () => Desk | null,
): Promise<boolean> {
  let isDone = false;
  await page.session.change((before) => {
    const after = correct();
    if (!after) return before;
    isDone = true;
    if (isOnDesk(page, picked)) return after;
    noteGame(page, after);
    void recorderOf(page).update();
    return before;
  });
  picked.close();
  if (!isDone) page.cues.refuse(page.text().games.movedOn);
  return isDone;
}

/**
 * Renames a seat, and throws if the name cannot be used. For the game on the desk, the seats of the
 * next game are renamed too.
 */
export async function rename(page: Page, picked: PickedCell, typed: string): Promise<void> {
  const { text, preferences } = page;
  const { game, seat } = picked;
  const wrong = nameAt(game.setup, seat);
  const name = nameForSeat(game.setup.seats, seat, nameTyped(typed, text()));
  if (name === wrong) return picked.close();
  if (game.setup.seats.toSpliced(seat, 1).some(isCalled(name)))
    refuse((say) => say.option.sameName(name));

  const isDone = await applyCorrection(page, picked, () => {
    const desk = deskOf(page, picked);
    return desk && { ...desk, game: withSeatRenamed(desk.game, seat, name) };
  });
  function renamed(seats: readonly Seat[]): readonly Seat[] {
    const isTaken = seats.filter((it) => it.name !== wrong).some(isCalled(name));
    return isTaken ? seats : seats.map((it) => (it.name === wrong ? { ...it, name } : it));
  }
  const { seats, group } = preferences.settings();
  if (isDone && isOnDesk(page, picked))
    preferences.remember({ seats: renamed(seats), group: renamed(group) });
}
