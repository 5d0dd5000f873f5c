/** Changes of the settings that may reach the game in progress. */
import type { Settings } from '../../formats/stored/settings.ts';
import { isPlayedAgainstOthers } from '../../match/challenge.ts';
import { adjustIfChanged, endGame } from '../../match/manage.ts';
import { rematch } from '../../match/turns.ts';
import type { Page } from '../context.ts';
import { makeRoom } from './makeRoom.ts';

/**
 * New rules need a new game; if the player declines that, nothing changes and the answer is false.
 * New letters, timers and honour scoring reach the game in progress at once. It keeps all else.
 */
export async function changeSettings(page: Page, change: Partial<Settings>): Promise<boolean> {
  const { text, preferences, session } = page;
  if (!page.leader.isMine()) return session.withDesk(() => changeSettings(page, change));
  const asked = { ...change.classic?.options, ...change };
  const { game } = session.desk();
  if (game && asked.rules && asked.rules !== game.setup.rules) {
    const question = text().questions.switchRules(text().rules.name(asked.rules));
    if (!(await makeRoom(page, question, () => session.change(endGame)))) return false;
    // The finished game has left the desk, so the next one cannot pass the first throw on by itself.
    if (game.stage.kind === 'over')
      preferences.remember({ seats: rematch(game, preferences.nextSetup()).seats });
  }

  preferences.remember(change);
  void session.change((desk) => {
    if (!desk.game) return desk;
    const { setup } = desk.game;
    const hasNewLetters = (asked.letters ?? asked.keymap) !== undefined;
    const { timers = setup.timers, honour = setup.honour } = asked;
    return adjustIfChanged(desk, {
      letters: hasNewLetters ? preferences.lettersFor(setup.rules) : setup.letters,
      honour: isPlayedAgainstOthers(desk.game) ? honour && setup.honour : honour,
      timers,
    });
  });
  return true;
}
