/** Wakes the calculator for its alarms, whether it is on or off. */
import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { flag, FLAGS } from '../../hp41/flags.ts';
import { CHIME, holdsAlarms, msToAlarm } from '../../hp41/timer.ts';
import { gameHasKeyboard, wallClock } from '../../match/step.ts';
import type { Page } from '../context.ts';
import { playTones } from './sound.ts';

/** The computer may sleep or change its time zone, so no timer is trusted for longer. */
const LOOK_AGAIN_MS = 5000;
/** Time to take in a game's result before an alarm that has waited covers it. */
const AFTER_GAME_MS = 4000;
const CALL = [...CHIME, ...CHIME, ...CHIME];

/** A game has the display and the keys, so an alarm waits for it. A notice says that one does. */
export function reportWaitingAlarms({ platform: { clock }, notices, session }: Page): void {
  const isPlaying = createMemo(() => gameHasKeyboard(session.desk()));
  function report(): void {
    const isDue =
      isPlaying() && msToAlarm(session.desk().calculator, wallClock(new Date(clock.now()))) <= 0;
    notices.showWhile(isDue, 'alarm', (text) => text.notices.alarmWaits);
  }
  createEffect(
    on(isPlaying, (playing) => {
      report();
      if (playing) onCleanup(clock.every(1000, report));
    }),
  );
}

export function ringAlarms(page: Page): void {
  const { platform, session, screen } = page;
  const { clock } = platform;
  const isPlaying = createMemo(() => gameHasKeyboard(session.desk()));
  const timer = createMemo(() => {
    const { calculator } = session.desk();
    return isPlaying() || screen.showsReplay() || holdsAlarms(calculator) ? null : calculator.timer;
  });
  let quietUntil = 0;
  let hasCalled = false;
  let cancel = (): void => {};

  /**
   * An alarm only sounds while the page is hidden or behind a dialog. It stays due, and goes off in
   * full afterwards.
   */
  function callBack(): void {
    const { calculator } = session.desk();
    if (!hasCalled && (!calculator.on || flag(calculator, FLAGS.audio))) playTones(page, CALL);
    hasCalled = true;
  }

  function look(): void {
    const ms = msToAlarm(session.desk().calculator, wallClock(new Date(clock.now())));
    const wait = Math.max(ms, quietUntil - clock.now());
    if (ms > 0) hasCalled = false;
    if (ms === Infinity) return;
    if (wait > 0) cancel = clock.after(Math.min(wait, LOOK_AGAIN_MS), look);
    else if (screen.runsClocks()) session.send([{ lines: 1 }]);
    else if (screen.isOutOfView()) callBack();
  }

  createEffect((wasPlaying) => {
    if (wasPlaying) quietUntil = clock.now() + AFTER_GAME_MS;
    return isPlaying();
  });

  createEffect(
    on([timer, screen.runsClocks, screen.isOutOfView], ([watched]) => {
      if (watched) cancel = clock.after(0, look);
      else hasCalled = false;
      onCleanup(() => cancel());
    }),
  );
}
