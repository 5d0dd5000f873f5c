/** Games and challenges that pass between friends. */
import { makeGameFile } from '../../formats/gameFile.ts';
import { makeChallengeLink, makeGameLink, parseLink } from '../../formats/links.ts';
import { plainNumber } from '../../hp41/numberText.ts';
import { challengeOf, type Challenge } from '../../match/challenge.ts';
import { inProgress } from '../../match/desk.ts';
import { SOLO, type Log } from '../../match/game.ts';
import type { FirstWords } from '../../text/firstWords.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Confirmation } from '../state/dialogs.ts';
import type { Wording } from '../state/notices.ts';
import type { Page } from '../state/page.ts';
import { watchGame } from './watch.ts';

/** Played alone, since other seats would draw from the same dice. */
export function playChallenge(
  { preferences, actions }: Page,
  challenge: Challenge,
): Promise<boolean> {
  const { seed, ...deal } = challenge;
  const person = preferences.settings().seats.find(({ level }) => level === null);
  return actions.newGame(seed, { ...deal, seats: person ? [person] : SOLO.seats });
}

async function offerChallenge(page: Page, challenge: Challenge): Promise<void> {
  const { text, notices, dialogs, session } = withAllWords(page);
  const { rules, dice, seed } = challenge;
  const question = (words: FirstWords): Confirmation =>
    words.questions.challenge(words.rules.name(rules), dice, plainNumber(seed));
  const offer: Wording = (words) => question(words).text;
  async function run(): Promise<void> {
    if (await playChallenge(page, challenge)) notices.dismiss(offer);
  }
  if (inProgress(session.current()))
    notices.notify(offer, { label: (words) => question(words).yes, run });
  else if (await dialogs.ask(question(text()))) await run();
}

/** A replay's link stays in the address while it is watched. Any other has served once it is read. */
export async function openLink(page: Page, fragment: string): Promise<void> {
  const { ports, text, notices } = withAllWords(page);
  const link = await parseLink(fragment).catch((error) => {
    notices.notify((words) => words.notices.badLink(page.explain(error, words)));
    return null;
  });
  if (link && 'game' in link)
    return watchGame(page, text().replay.titles.shared, link.game, fragment);
  ports.address.dropFragment();
  if (link) await offerChallenge(page, link.challenge);
}

export const gameToShare = ({ session, view }: Page): Log | undefined =>
  (view.viewing() ?? session.current().game)?.log;

export const replayLink = async ({ ports }: Page, log: Log): Promise<string> =>
  ports.address.linkTo(await makeGameLink(log));

export const challengeLink = ({ ports }: Page, log: Log): string =>
  ports.address.linkTo(makeChallengeLink(challengeOf(log)));

export const downloadGame = ({ ports }: Page, log: Log): void =>
  ports.exports.download('hp41-yams-game.json', makeGameFile(log, 1));
