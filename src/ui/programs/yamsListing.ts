/** Our listing of YAMS in program memory, with the rules and letters in force. */
import { factOf } from '../../match/facts.ts';
import { copyListing } from '../../match/listing.ts';
import { withoutListing } from '../../match/listingGame.ts';
import { interrupted } from '../../match/play.ts';
import type { Page } from '../context.ts';
import { makeRoom } from '../session/makeRoom.ts';
import { phoneViewOf } from '../shell/phoneView.ts';

/** Returns the words of success, or throws and changes nothing. */
export async function copyListingToMemory({
  text,
  preferences,
  session,
  screen,
}: Page): Promise<string> {
  await session.change((before) => {
    const { desk, facts } = copyListing(interrupted(before), preferences.nextSetup());
    const refused = factOf(facts, 'listingNotCopied');
    if (refused) throw new Error(text().listing.notCopied(refused.reason));
    return desk;
  });
  screen.showOwn();
  return text().listing.copied;
}

export const playListing = (page: Page): Promise<boolean> =>
  makeRoom(page, page.text().questions.newGame, async () => {
    await page.screen.listing.startGame();
    phoneViewOf(page).preferCard();
  });

export async function deleteListing({ text, dialogs, session }: Page): Promise<void> {
  if (await dialogs.ask(text().listing.askToDelete)) session.change(withoutListing);
}
