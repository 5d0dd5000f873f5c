/** The ways into the replay viewer, and into somebody else's seed. */
import { batch } from 'solid-js';
import { plainNumber } from '../../hp41/numberText.ts';
import { parseRecording } from '../../formats/gameFile.ts';
import { parseLink } from '../../formats/links.ts';
import type { Challenge } from '../../match/daily.ts';
import { EXAMPLE } from '../../formats/example.ts';
import { recordingOf, takeOver } from '../../match/history.ts';
import { inProgress, SOLO, type Log, type Table } from '../../match/table.ts';
import { makeRoom, newGame, replaceTable } from '../state/actions.ts';
import { ask, setDialog } from '../state/dialogs.ts';
import { notify } from '../state/notices.ts';
import { table } from '../state/session.ts';
import { settings } from '../state/settings.ts';
import { setViewing, type Viewing } from '../state/view.ts';

function watch(viewing: Viewing): void {
  batch(() => {
    setDialog(null);
    setViewing(viewing);
  });
}

export const watchGame = (title: string, log: Log): void =>
  watch({ title, log, recording: recordingOf(log) });

export const watchExample = (): void => watchGame('Baillard’s example, seed 41', EXAMPLE);

export const watchText = (text: string, title: string): void =>
  watch({ title, recording: parseRecording(text, { ...SOLO, rules: settings().rules }) });

export const playFrom = (watched: Table): Promise<boolean> =>
  makeRoom('Play on from here?', 'Take over', () => {
    setDialog(null);
    replaceTable(takeOver(table(), watched, Date.now()));
  });

/** Played alone, since other seats would draw from the same dice. */
export function playChallenge({ rules, dice, seed }: Challenge): Promise<boolean> {
  const person = settings().seats.find(({ level }) => level === null);
  return newGame(seed, { rules, dice, seats: person ? [person] : SOLO.seats });
}

async function offerChallenge(challenge: Challenge): Promise<void> {
  const { rules, dice, seed } = challenge;
  const text = `A friend challenges you to ${rules.name} on ${dice} dice, with the seed ${plainNumber(seed)}.`;
  if (inProgress(table())) notify(text, { label: 'Play it', run: () => playChallenge(challenge) });
  else if (await ask('A challenge', text, 'Play it')) await playChallenge(challenge);
}

export async function openLink(): Promise<void> {
  const { hash, pathname } = location;
  history.replaceState(null, '', pathname);
  try {
    const link = await parseLink(hash);
    if (link && 'game' in link) watchGame('A shared game', link.game);
    else if (link) await offerChallenge(link.challenge);
  } catch (error) {
    notify(`This link cannot be opened: ${(error as Error).message}`);
  }
}
