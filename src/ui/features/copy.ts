/** Our listing of YAMS, with the rules and letters in force: into program memory, or into a file. */
import { makeProgramFile } from '../../formats/programs/load.ts';
import { yamsProgram } from '../../formats/programs/yams.ts';
import { factOf } from '../../match/facts.ts';
import { copyListing } from '../../match/listing.ts';
import { withoutListing } from '../../match/listingGame.ts';
import { rested } from '../../match/play.ts';
import type { Page } from '../state/page.ts';

/** Returns the words of success, or throws and changes nothing. */
export function makeCopy({ text, preferences, session, view, actions }: Page): string {
  const { desk, facts } = copyListing(rested(session.newest()), preferences.nextSetup());
  const refused = factOf(facts, 'listingNotCopied');
  if (refused) throw new Error(text().listing.notCopied(refused.reason));
  actions.intervene(() => desk);
  view.setViewing(null);
  return text().listing.copied;
}

export async function deleteCopy({ text, dialogs, actions }: Page): Promise<void> {
  if (await dialogs.ask(text().listing.askToDelete)) actions.intervene(withoutListing);
}

export function downloadListing({ ports, preferences }: Page, ending: 'txt' | 'raw'): void {
  const setup = preferences.nextSetup();
  const name = `${setup.rules.id}.${ending}`;
  ports.exports.download(name, makeProgramFile(name, yamsProgram(setup)));
}
