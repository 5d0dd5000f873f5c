/** Making, playing and deleting the copy of YAMS in program memory. */
import { factOf } from '../../match/facts.ts';
import { copyYams } from '../../match/yamsCopy.ts';
import { withoutYamsCopy } from '../../match/yamsCopyGame.ts';
import { interrupted } from '../../match/play.ts';
import type { Page } from '../context.ts';
import { makeRoom } from '../session/makeRoom.ts';
import { phoneViewOf } from '../shell/phoneView.ts';

/** Returns the words of success, or throws and changes nothing. */
export async function copyYamsToMemory({
  text,
  preferences,
  session,
  screen,
}: Page): Promise<string> {
  await session.change((before) => {
    const { desk, facts } = copyYams(interrupted(before), preferences.nextSetup());
    const refused = factOf(facts, 'yamsNotCopied');
    if (refused) throw new Error(text().yamsProgram.notCopied(refused.reason));
    return desk;
  });
  screen.showOwn();
  return text().yamsProgram.copied;
}

export const playYamsCopy = (page: Page): Promise<boolean> =>
  makeRoom(page, page.text().questions.newGame, async () => {
    await page.screen.yamsCopy.startGame();
    phoneViewOf(page).preferCard();
  });

export async function deleteYamsCopy({ text, dialogs, session }: Page): Promise<void> {
  if (await dialogs.ask(text().yamsProgram.askToDelete)) session.change(withoutYamsCopy);
}
