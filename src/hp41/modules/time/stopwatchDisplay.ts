/** What SW shows: a time, and the register that splits are stored in or recalled from. */
import { CELLS, GOOSE } from '../../display/cells.ts';
import { twoDigits } from '../../display/lines.ts';
import type { Calculator } from '../../state.ts';
import { isText, numberIn, toFields, type Value } from '../../value.ts';
import { durationToValue, HOUR_MS, valueToDuration } from './calendar.ts';
import { STOPWATCH_HOURS } from './stopwatch.ts';

export interface Panel {
  /** The registers that splits are stored in and recalled from. `pointer` says which is in use. */
  readonly store: number;
  readonly recall: number;
  readonly pointer: 'store' | 'recall';
  /** A split is shown less the one in the register before it. */
  readonly delta: boolean;
  readonly digits: 2 | 3;
  readonly hidesPointer: boolean;
  /** The digits so far, while a pointer is being typed. */
  readonly typed: string | null;
  /** SWPT gives the pointers back in X. */
  readonly givesPointers: boolean;
}

const TIME_CELLS = 8;

const toDuration = (value: Value = 0): number | null =>
  isText(value) ? null : valueToDuration(value, STOPWATCH_HOURS);

/** The split in a register, or null if it holds none. */
export function splitIn({ registers }: Calculator, at: number, delta: boolean): number | null {
  const value = registers[at] ?? 0;
  if (isText(value) || Math.abs(numberIn(value)) >= STOPWATCH_HOURS) return null;
  if (!delta) return numberIn(value);
  const [earlier, later] = [toDuration(registers[at - 1]), toDuration(value)];
  if (earlier === null || later === null || (at > 0 && later < earlier)) return null;
  return durationToValue((later - earlier) % (STOPWATCH_HOURS * HOUR_MS));
}

function pointerText(panel: Panel): string {
  const { pointer, delta, digits, typed } = panel;
  const number = typed?.padEnd(digits, '_') ?? String(panel[pointer]).padStart(digits, '0');
  return (pointer === 'store' ? GOOSE : '=') + (delta ? 'D' : 'R') + number;
}

/** The hundredths of a running time are blank, and last digits give way to the pointer. */
export function panelText(panel: Panel, time: number | null, isRunning = false): string {
  const pointer = panel.hidesPointer && time !== null ? '' : pointerText(panel);
  const room = CELLS - pointer.length;
  if (time === null) return 'ERROR  '.padStart(room) + pointer;
  const [hours, minutes, seconds, hundredths = ''] = toFields(time, 2, 2, 2).map(twoDigits);
  const sign = time < 0 ? '-' : '';
  const places = 2 + Math.min(room - sign.length - TIME_CELLS, 0);
  const fraction = (isRunning ? `${hundredths[0]} ` : hundredths).slice(0, places);
  return `${sign}${hours}:${minutes}:${seconds}${fraction && '.'}${fraction}${pointer}`;
}
