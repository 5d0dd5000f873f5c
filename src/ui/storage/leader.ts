/**
 * Only the leader tab writes to the shared store, and only it runs the clocks, the computer and a
 * program. It is the tab that holds the lock: of those in view, the last to be shown or used. The
 * others in view wait in line, so one of them takes over if the leader closes or crashes.
 */
import { batch, createSignal, untrack } from 'solid-js';
import type { Cancel, Platform } from '../platform/platform.ts';
import { createMirror } from './mirror.ts';

const ASK_AGAIN_MS = 250;
/** A leader that ignores this many requests is taken to be stuck, and the lock is stolen from it. */
const MOST_ASKS = 20;

export type Leader = ReturnType<typeof createLeader>;

export function createLeader(platform: Platform) {
  const { lock, clock, visibility } = platform;
  const mirror = createMirror(platform);
  const [isMine, setMine] = createSignal(false);
  const listeners = { arrive: [] as (() => void)[], leave: [] as (() => void)[] };
  /** What this tab is to do as soon as it leads. */
  const waiting: (() => void)[] = [];
  /** Aborting it ends this tab's wait for the lock, or its hold on it. */
  let claim: AbortController | null = null;
  /**
   * Each turn as leader waits for this tab's last, which may still be handing over after its lock
   * was stolen.
   */
  let lastTurn = Promise.resolve();
  /** The lock is granted a moment before the tab has caught up and leads. */
  let isGranted = false;
  let stopAsking: Cancel | undefined;

  async function lead(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    isGranted = true;
    stopAsking?.();
    await mirror.catchUp();
    if (!signal.aborted) {
      batch(() => {
        setMine(true);
        listeners.arrive.forEach((listener) => listener());
      });
      for (const action of waiting.splice(0)) action();
      if (visibility.isHidden()) giveWay();
    }
    await ended;
    await mirror.handOver();
  }

  /**
   * Gives up the lock, or this tab's place in the queue for it. Joins the end of the queue again if
   * the tab is in view or has work waiting.
   */
  function lineUp(steal = false): void {
    setMine(false);
    claim?.abort();
    [claim, isGranted] = [null, false];
    if (visibility.isHidden() && waiting.length === 0) return;
    const own = (claim = new AbortController());
    const { signal } = own;
    const takeTurn = (): Promise<void> => (lastTurn = lastTurn.then(() => lead(signal)));
    lock.request(steal ? { steal } : { signal }, takeTurn).catch(() => claim === own && lineUp());
    if (waiting.length > 0) askUntilAnswered();
  }

  function giveWay(): void {
    if (waiting.length > 0) return;
    if (untrack(isMine)) listeners.leave.forEach((listener) => listener());
    lineUp();
  }

  function askUntilAnswered(): void {
    let asks = 1;
    lock.ask();
    stopAsking?.();
    stopAsking = clock.every(ASK_AGAIN_MS, () => (++asks < MOST_ASKS ? lock.ask() : lineUp(true)));
  }

  /** Runs the action as the leader: at once if this tab is that, and else in turn once it is. */
  function run<T>(action: () => T | Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      // As an async function, an action that throws fails its own caller and not the whole queue.
      const attempt = async (): Promise<T> => action();
      const settle = (): void => resolve(attempt());
      if (untrack(isMine)) return settle();
      if (waiting.push(settle) > 1 || isGranted) return;
      if (claim) askUntilAnswered();
      else lineUp();
    });
  }

  const take = (): Promise<void> => run(() => {});

  lock.onAsked(giveWay);
  visibility.onChange(() => (visibility.isHidden() ? giveWay() : void take()));

  return {
    isMine,
    run,
    onArrive: (listener: () => void): void => void listeners.arrive.push(listener),
    onLeave: (listener: () => void): void => void listeners.leave.push(listener),
  };
}
