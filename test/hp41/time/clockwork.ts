/** A calculator whose time passes as the ROM's did when its answers were recorded. */
import type { CalculatorFact } from '../../../src/hp41/facts.ts';
import { advance, LINES_A_SECOND, waitingFor } from '../../../src/hp41/keyboard/advance.ts';
import { press } from '../../../src/hp41/keyboard/press.ts';
import { keysForCharacter } from '../../../src/hp41/keys.ts';
import { CLEARED } from '../../../src/hp41/state.ts';
import { msToAlarm } from '../../../src/hp41/timer.ts';

export const NOON = Date.UTC(2026, 0, 15, 12);

const KEY_MS = 120;
const PATIENCE_MS = 60_000;

const spelled = (text: string) => ['ALPHA', ...[...text].flatMap(keysForCharacter), 'ALPHA'];

/** `!NAME` executes a name, `"TEXT"` goes into ALPHA, and a number stands for its keys. */
export const tokensOf = (script: string) =>
  (script.match(/"[^"]*"|\S+/g) ?? []).flatMap((word) => {
    if (word.startsWith('!')) return ['XEQ', ...spelled(word.slice(1))];
    if (word.startsWith('"')) return spelled(word.slice(1, -1));
    const [, minus, digits] = /^(-?)([\d.]+)$/.exec(word) ?? [];
    return digits ? [...digits, ...(minus ? ['CHS'] : [])] : [word];
  });

export function clockwork(calculator = CLEARED) {
  const host = { now: NOON, zone: 0 };
  const machine = { calculator, host, facts: [] as CalculatorFact[], pass, play };
  let waitingSince = host.now;

  function take(outcome) {
    machine.calculator = outcome.calculator;
    machine.facts.push(...outcome.facts);
    waitingSince = host.now;
  }

  function msToNext() {
    const wait = waitingFor(machine.calculator);
    const ms = wait && (wait.kind === 'lines' ? Math.round(1000 / LINES_A_SECOND) : wait.ms);
    const toWaitsEnd = ms === null ? Infinity : waitingSince + ms - host.now;
    return Math.max(Math.min(toWaitsEnd, msToAlarm(machine.calculator, host)), 0);
  }

  const isBusy = () =>
    msToAlarm(machine.calculator, host) <= 0 ||
    ['lines', 'pause', 'entry'].includes(waitingFor(machine.calculator)?.kind ?? '');

  function runUntil(end: number, goesOn = () => true) {
    while (goesOn() && host.now + msToNext() <= end) {
      host.now += msToNext();
      take(advance(machine.calculator, host, 1));
    }
  }

  function pass(ms: number) {
    const end = host.now + ms;
    runUntil(end);
    host.now = end;
  }

  /** After a key the calculator comes to rest, but not after `TAP:key`. `WAIT:2` is two seconds. */
  function play(script: string) {
    for (const token of tokensOf(script)) {
      const [word, detail] = token.split(':');
      if (word === 'WAIT') pass(Number(detail) * 1000);
      else {
        pass(KEY_MS);
        take(press(machine.calculator, detail ?? word, host));
        if (!detail) runUntil(host.now + PATIENCE_MS, isBusy);
      }
    }
    return machine;
  }

  return machine;
}
