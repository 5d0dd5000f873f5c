/**
 * A message alarm as it goes off: it chimes and flashes until a key acknowledges it, or it gives up.
 * The list changes only at the end, so an alarm that is cut short, as by a reload, is still due.
 */
import { chime, closeMode, openMode } from '../../draft.ts';
import { keyForLetter, type KeyName } from '../../keys.ts';
import type { Cpu } from '../../state.ts';

/** STO keeps the alarm as past due, and SHIFT C clears even one that repeats. */
export type AlarmFate = 'acknowledged' | 'kept' | 'cleared' | 'unanswered';

interface Ringing {
  /** The parts of the message. The first shows while it flashes, and the last once a key stops it. */
  readonly views: readonly string[];
  readonly end: (cpu: Cpu, fate: AlarmFate) => void;
}

const FLASHES = 22;
/** So many flashes after the first chime are silent. */
const QUIET_FLASHES = 5;
const LIT_MS = 600;
const DARK_MS = 150;
const READING_MS = 2600;

function close(cpu: Cpu, ringing: Ringing, fate: AlarmFate): void {
  closeMode(cpu);
  ringing.end(cpu, fate);
}

function hold(
  cpu: Cpu,
  ringing: Ringing,
  text: string,
  ms: number,
  then: (cpu: Cpu) => void,
): void {
  openMode(cpu, {
    name: 'alarm',
    wait: { kind: 'pause', ms },
    text: () => text,
    press(next, key) {
      answer(next, ringing, key);
      return true;
    },
    elapse: then,
  });
}

/** ← and ON end it at once. Any other key leaves time to read the message, and to think again. */
function answer(cpu: Cpu, ringing: Ringing, key: KeyName): void {
  if (key === 'BACK' || key === 'ON') return close(cpu, ringing, 'acknowledged');
  if (key === keyForLetter('C') && cpu.shift) return close(cpu, ringing, 'cleared');
  cpu.shift = key === 'SHIFT' && !cpu.shift;
  const fate = key === 'STO' ? 'kept' : 'acknowledged';
  hold(cpu, ringing, ringing.views.at(-1) ?? '', READING_MS, (next) => close(next, ringing, fate));
}

export function ring(cpu: Cpu, ringing: Ringing, flashes = 0): void {
  if (flashes === FLASHES) return close(cpu, ringing, 'unanswered');
  if (flashes === 0 || flashes > QUIET_FLASHES) chime(cpu);
  hold(cpu, ringing, ringing.views[0] ?? '', LIT_MS, (dark) =>
    hold(dark, ringing, '', DARK_MS, (lit) => ring(lit, ringing, flashes + 1)),
  );
}
