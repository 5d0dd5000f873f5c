/** The ways into the replay viewer, and out of it into a game. */
import { batch } from 'solid-js';
import { EXAMPLE } from '../../formats/example.ts';
import { parseRecording } from '../../formats/gameFile.ts';
import type { Desk } from '../../match/desk.ts';
import { SOLO, type Log } from '../../match/game.ts';
import { chaptersOf, recordingOf, takeOver } from '../../match/history.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { randomId } from '../state/random.ts';
import type { Viewing } from '../state/view.ts';

function watch({ dialogs, view }: Page, viewing: Viewing): void {
  batch(() => {
    dialogs.close();
    view.setViewing(viewing);
  });
}

export const watchGame = (page: Page, title: string, log: Log, fragment?: string): void =>
  watch(page, { title, log, fragment, recording: recordingOf(log) });

export const watchExample = (page: Page): void =>
  watchGame(page, withAllWords(page).text().replay.titles.example, EXAMPLE);

/** A game file or a key script. */
export function watchText(page: Page, title: string, content: string): void {
  const { rules } = page.preferences.settings();
  const recording = parseRecording(content, { ...SOLO, rules });
  watch(page, { title, recording, log: chaptersOf(recording).at(-1)?.after.game?.log });
}

export const playFrom = (
  { ports, text, dialogs, actions }: Page,
  watched: Desk,
): Promise<boolean> =>
  actions.makeRoom(text().questions.takeOver, () => {
    dialogs.close();
    actions.intervene((own) => takeOver(own, watched, randomId(ports.random)));
  });
