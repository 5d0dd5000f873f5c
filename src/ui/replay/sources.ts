/** The things that can be watched as a replay. */
import { EXAMPLE } from '../../formats/example.ts';
import { parseRecording } from '../../formats/recording.ts';
import { SOLO, type Log } from '../../match/game.ts';
import { recordingOf } from '../../match/history.ts';
import type { Page } from '../context.ts';
import { createPlayback, type ReplaySource } from './playback.ts';
import { replayOf } from './replay.ts';

const watch = (page: Page, source: ReplaySource): void =>
  replayOf(page).open(createPlayback(page, source));

export const watchGame = (page: Page, title: string, log: Log, fragment?: string): void =>
  watch(page, { title, fragment, recording: recordingOf(log) });

export function watchExample(page: Page): void {
  const { text } = page;
  watch(page, {
    title: text().replay.titles.example,
    recording: recordingOf(EXAMPLE),
    comments: () => text().example,
  });
}

/** Opens a game file or a key script. */
export function watchText(page: Page, title: string, content: string): void {
  const { rules } = page.preferences.settings();
  watch(page, { title, recording: parseRecording(content, { ...SOLO, rules }) });
}
