/** The part of the state that the clock, the stopwatch and the alarms keep. */

/**
 * An alarm that is `set` goes off at its time. The others are past due: the clock was moved past one
 * that is `bypassed`, and nobody acknowledged one that has `rung`.
 */
export const ALARM_STATUSES = ['set', 'bypassed', 'rung'] as const;

export interface Alarm {
  /** By the calculator's clock, so that 7:00 stays 7:00 in another time zone. */
  readonly at: number;
  /** Zero for an alarm that goes off once. */
  readonly repeat: number;
  readonly text: string;
  readonly status: (typeof ALARM_STATUSES)[number];
  /** It is past due, and goes off once more because the calculator is being switched off. */
  readonly revived: boolean;
}

/** The Time module's memory, in milliseconds. Nothing in it changes as time merely passes. */
export interface Timer {
  /** How far the calculator's clock is ahead of the host's. */
  readonly offset: number;
  /** The accuracy factor in tenths, and the clock's reading when either was last set. */
  readonly accuracy: number;
  readonly setAt: number;
  /** What it read when it stopped, or else at the universal time `since`. */
  readonly stopwatch: { readonly ms: number; readonly since: number | null };
  /** The earliest first. */
  readonly alarms: readonly Alarm[];
}

export const CLEARED_TIMER: Timer = {
  offset: 0,
  accuracy: 0,
  setAt: Date.UTC(1900, 0, 1),
  stopwatch: { ms: 0, since: null },
  alarms: [],
};
