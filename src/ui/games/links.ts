/** Games and challenges that pass between friends. */
import { makeGameFile } from '../../formats/gameFile.ts';
import { makeChallengeLink, makeGameLink, parseLink } from '../../formats/links.ts';
import { plainNumber } from '../../hp41/numberText.ts';
import { challengeOf, type Challenge } from '../../match/challenge.ts';
import { inProgress } from '../../match/desk.ts';
import type { Log } from '../../match/game.ts';
import type { Dictionary } from '../../text/english.ts';
import { explain } from '../../text/problem.ts';
import type { Page } from '../context.ts';
import { replayOf } from '../replay/replay.ts';
import { watchGame } from '../replay/sources.ts';
import type { Confirmation } from '../shell/dialogs.ts';
import { playChallenge } from './start.ts';

/** Resolves once the offer has been taken or turned down. */
async function offerChallenge(page: Page, challenge: Challenge): Promise<void> {
  const { text, notices, dialogs, session } = page;
  const { rules, dice, seed } = challenge;
  const question = (words: Dictionary): Confirmation =>
    words.questions.challenge(words.rules.name(rules), dice, plainNumber(seed));

  async function run(): Promise<void> {
    if (await playChallenge(page, challenge)) notices.dismiss('challenge');
  }
  if (inProgress(session.desk())) {
    notices.show('challenge', (words) => question(words).text, {
      label: (words) => question(words).yes,
      run,
    });
    await notices.whenGone('challenge');
  } else if (await dialogs.ask(question(text()))) await run();
}

/** A link stays in the address while its replay or its offer is open, so that a reload keeps it. */
export async function openLink(page: Page, fragment: string): Promise<void> {
  const { platform, text, notices } = page;
  const link = await parseLink(fragment).catch((error) => {
    notices.show('link', (words) => words.notices.badLink(explain(error, words)));
    return null;
  });
  if (link && 'game' in link)
    return watchGame(page, text().replay.titles.shared, link.game, fragment);
  if (link) await offerChallenge(page, link.challenge);
  if (platform.address.fragment() === fragment) platform.address.dropFragment();
}

export const gameToShare = (page: Page): Log | undefined =>
  (replayOf(page).current() ?? page.session.desk().game)?.log;

export const replayLink = async ({ platform }: Page, log: Log): Promise<string> =>
  platform.address.linkTo(await makeGameLink(log));

export const challengeLink = ({ platform }: Page, log: Log): string =>
  platform.address.linkTo(makeChallengeLink(challengeOf(log)));

export const downloadGame = ({ platform }: Page, log: Log): void =>
  platform.download('hp41-yams-game.json', makeGameFile(log, 1));
