/** Our listing of YAMS, with the rules and letters in force: into program memory, or into a file. */
import { makeProgramFile } from '../../formats/programs/load.ts';
import { withCopy, yamsProgram } from '../../formats/programs/yams.ts';
import { findCopy } from '../../match/copy.ts';
import { withoutCopy } from '../../match/copyGame.ts';
import { rested } from '../../match/play.ts';
import type { Page } from '../state/page.ts';

/** Gives its words of success, or throws and changes nothing. */
export function makeCopy({ text, preferences, session, view, actions }: Page): string {
  // The button and the keys may both have asked, and the second copy would hide the first.
  if (!findCopy(session.newest().calculator)) {
    actions.intervene((before) => withCopy(rested(before), preferences.nextSetup()));
  }
  view.setViewing(null);
  return text().copy.made;
}

/** The answer to COPY "YAMS", in the help line. */
export function answerCopy(page: Page): void {
  try {
    page.cues.makeRemark(makeCopy(page));
  } catch (error) {
    page.cues.refuse(page.text().copy.notMade(page.explain(error)));
  }
}

export async function deleteCopy({ text, dialogs, actions }: Page): Promise<void> {
  if (await dialogs.ask(text().copy.askToDelete)) actions.intervene(withoutCopy);
}

export function downloadListing({ ports, preferences }: Page, ending: 'txt' | 'raw'): void {
  const setup = preferences.nextSetup();
  const name = `${setup.rules.id}.${ending}`;
  ports.exports.download(name, makeProgramFile(name, yamsProgram(setup)));
}
