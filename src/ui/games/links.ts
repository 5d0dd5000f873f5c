/** Games and challenges that pass between friends. */
import { makeGameFile } from '../../formats/gameFile.ts';
import { makeChallengeLink, makeGameLink, parseLink } from '../../formats/links.ts';
import type { SentChallenge } from '../../match/challenge.ts';
import type { Game, Log } from '../../match/game.ts';
import { explain } from '../../text/problem.ts';
import type { Page } from '../context.ts';
import { replayOf } from '../replay/replay.ts';
import { watchGame } from '../replay/sources.ts';
import { openChallenge } from './challenges.ts';

/** A link stays in the address while its replay or its offer is open, so that a reload keeps it. */
export async function openLink(page: Page, fragment: string): Promise<void> {
  const { platform, text, notices } = page;
  const link = await parseLink(fragment).catch((error) => {
    notices.show('link', (words) => words.notices.badLink(explain(error, words)));
    return null;
  });
  if (link && 'game' in link)
    return watchGame(page, text().replay.titles.shared, link.game, fragment);
  if (link) await openChallenge(page, link.challenge);
  if (platform.address.fragment() === fragment) platform.address.dropFragment();
}

/** The game of the replay in view, at its end, or else the player's own. */
export const gameToShare = (page: Page): Game | null =>
  (replayOf(page).current()?.chapters.at(-1)?.after ?? page.session.desk()).game;

export const replayLink = async ({ platform }: Page, log: Log): Promise<string> =>
  platform.address.linkTo(await makeGameLink(log));

/** Without a challenge, it is a link to the page. */
export const challengeLink = async (
  { platform }: Page,
  challenge?: SentChallenge,
): Promise<string> => platform.address.linkTo(challenge ? await makeChallengeLink(challenge) : '');

export const downloadGame = ({ platform }: Page, log: Log): void =>
  platform.download('hp41-yams-game.json', makeGameFile(log, 1));
