/** Plays on, as the player's own game, from a position of a replay. */
import { termsOf } from '../../match/challenge.ts';
import type { Desk } from '../../match/desk.ts';
import { takeOver } from '../../match/history.ts';
import type { Page } from '../context.ts';
import { randomId } from '../platform/random.ts';
import { makeRoom } from '../session/makeRoom.ts';
import { calendarOf } from './calendar.ts';
import { tryAtStake } from './daily.ts';
import { personAlone } from './start.ts';

export async function playOnFrom(page: Page, watched: Desk): Promise<boolean> {
  const { platform, text, dialogs, preferences, session } = page;
  const { questions } = text();
  const date = watched.game && (await tryAtStake(page, termsOf(watched.game.log)));
  const isStillToPlay = date && date >= calendarOf(page).today().date;
  if (isStillToPlay && !(await dialogs.ask(questions.takeOverDaily(date)))) return false;
  return makeRoom(page, questions.takeOver, () => {
    dialogs.close();
    preferences.remember({ classic: null });
    void session.takeRegisters((own) =>
      takeOver(own, watched, randomId(platform.random), personAlone(page)),
    );
  });
}
