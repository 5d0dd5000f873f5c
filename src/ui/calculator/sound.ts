/** Key clicks, the rattle of the dice and the calculator's tones. */
import { createEffect } from 'solid-js';
import { factOf } from '../../match/facts.ts';
import type { Page } from '../context.ts';
import type { Note } from '../platform/platform.ts';
import { TONE_MS, type PlayedCues } from '../session/cues.ts';

/** TONE 0 to 9, in hertz. A synthetic tone sounds as its last digit does. */
const PITCHES = [175, 197, 225, 263, 315, 394, 525, 629, 788, 1051];
const TONE_SECONDS = TONE_MS / 1000;
const CLICK: Note = { kind: 'knock', hertz: 1900, delay: 0, seconds: 0.012 };

const tone = (pitch: number, place: number): Note => ({
  kind: 'tone',
  hertz: PITCHES[pitch % PITCHES.length] ?? 0,
  delay: place * TONE_SECONDS,
  seconds: TONE_SECONDS * 0.95,
});

const isSilenced = ({ dialogs, preferences }: Page): boolean =>
  !preferences.settings().sound || dialogs.current() === 'boss';

export function playTones(page: Page, pitches: readonly number[]): void {
  if (!isSilenced(page))
    pitches.forEach((pitch, at) => page.platform.speaker.play(tone(pitch, at)));
}

export function playSounds(page: Page): void {
  const { platform, preferences, cues } = page;
  const { speaker, random } = platform;
  const { settings, paced } = preferences;

  function rattle(dice: number): void {
    const lasts = settings().animation ? paced(0.4) : 0.1;
    for (let knock = 0; knock < dice + 2; knock++) {
      const hertz = 700 + random() * 1500;
      speaker.play({ kind: 'knock', hertz, delay: random() * lasts, seconds: 0.03 });
    }
  }

  createEffect(() => isSilenced(page) && speaker.silence());

  function sound({ facts, pitches, keys }: PlayedCues): void {
    const thrown = factOf(facts, 'thrown');
    if (settings().haptics && keys.length > 0) speaker.vibrate(thrown ? [12, 40, 12] : [6]);
    if (isSilenced(page)) return;
    if (keys.length > 0) speaker.play(CLICK);
    if (thrown) rattle(thrown.dieNumbers.length);
    playTones(page, pitches);
  }
  // Sounds are slow to start, so they wait until the new state has been drawn.
  cues.onPlay((played) => platform.clock.afterPaint(() => sound(played)));
}
