/** Undoes the player's last move. Where that costs a place in the top ten, it asks first. */
import { seatAtStake, takeBackExcludes } from '../../match/eligibility.ts';
import { takeBack } from '../../match/history.ts';
import type { Page } from '../context.ts';
import { placeOf } from '../shell/place.ts';

/** Whether Take back is on offer: the player's own game is in view. */
export const canTakeBack = (page: Page): boolean =>
  page.session.desk().game !== null &&
  page.screen.showsOwnGame() &&
  placeOf(page).current() === 'play';

export async function takeBackMove({ text, dialogs, cues, session }: Page): Promise<void> {
  const meant = session.desk();
  const undone = takeBack(meant);
  if (!meant.game || !undone.game || undone === meant)
    return cues.refuse(text().play.nothingToTakeBack);
  const seat = takeBackExcludes(meant.game) && seatAtStake(meant.game, undone.game.seat);
  if (seat && !(await dialogs.ask(text().questions.takeBack(seat.name)))) return;

  await session.takeRegisters((now) => {
    if (now === meant) return undone;
    cues.refuse(text().games.movedOn);
    return now;
  });
}
