/**
 * The stored form of the clock's setting, the stopwatch and the alarms. They are stored unchanged.
 */
import * as v from 'valibot';
import { HOUR_MS } from '../../hp41/modules/time/calendar.ts';
import { ALPHA_LENGTH, MAX_SIZE } from '../../hp41/state.ts';
import { alarmRegisters } from '../../hp41/timer.ts';
import { ALARM_STATUSES, CLEARED_TIMER, type Timer } from '../../hp41/timerState.ts';
import { between, bytesUpTo, fields, word, type Schema } from '../schema.ts';

/**
 * The latest time that is accepted. It lies beyond the calculator's calendar, since the computer's
 * own clock may be far out.
 */
const FARTHEST = Date.UTC(5000, 0, 1);

const Moment = between(-FARTHEST, FARTHEST);

const Alarm = fields({
  at: Moment,
  repeat: v.union([v.literal(0), between(1000, 10_000 * HOUR_MS)]),
  text: bytesUpTo(ALPHA_LENGTH),
  status: word(ALARM_STATUSES),
  revived: v.boolean(),
});

export const TimerSchema: Schema<Timer> = v.optional(
  fields({
    offset: Moment,
    accuracy: between(-999, 999),
    setAt: Moment,
    stopwatch: fields({ ms: between(-100 * HOUR_MS, 100 * HOUR_MS), since: v.nullable(Moment) }),
    alarms: v.pipe(
      v.array(Alarm),
      v.check((alarms) => alarmRegisters(alarms) <= MAX_SIZE),
      v.transform((alarms) => alarms.toSorted((a, b) => a.at - b.at)),
    ),
  }),
  CLEARED_TIMER,
);
