/** GETKEY and GETKEYX: the program waits, and every key is just a code. */
import { byteOf } from '../../characters.ts';
import { plainText } from '../../display/display.ts';
import { numberCharacter } from '../../display/format.ts';
import { presentLineText } from '../../display/lines.ts';
import { closeMode, enter, openMode, switchOff } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { flag, FLAGS } from '../../flags.ts';
import { alphaCharacter, codeForGetKey, type KeyName } from '../../keys.ts';
import type { Cpu, Flow, Mode } from '../../state.ts';
import { numberIn } from '../../value.ts';
import { traceX } from '../printer/trace.ts';

const GETKEY_MS = 10_000;
const LONGEST_SECONDS = 100;

/** `receive` gets the key, or null once the time is up, and gives false to wait for another. */
function awaitKey(cpu: Cpu, ms: number, receive: (cpu: Cpu, key: KeyName | null) => boolean): Flow {
  const answer = (waiting: Cpu, key: KeyName | null): boolean => {
    if (receive(waiting, key)) closeMode(waiting);
    return true;
  };
  const { inProgram } = cpu;
  // Under SST, the line that showed while that key was held stays in the display.
  const textOf = flag(cpu, FLAGS.singleStep) ? presentLineText : plainText;
  const mode: Mode = {
    name: 'getKey',
    wait: { kind: 'key', ms },
    text: (calc) => (inProgram ? textOf(calc) : ''),
    press: answer,
    elapse: (waiting) => answer(waiting, null),
  };
  return openMode(cpu, mode);
}

export const getKey = (cpu: Cpu): Flow =>
  awaitKey(cpu, GETKEY_MS, (waiting, key) => {
    enter(waiting, key ? codeForGetKey(key) : 0);
    traceX(waiting);
    return true;
  });

const characterOn = (cpu: Cpu, key: KeyName): string | undefined =>
  cpu.alphaMode ? alphaCharacter(key, cpu.shift) : numberCharacter(cpu, key);

function giveCodes(cpu: Cpu, key: KeyName | null): void {
  const { X, Y, Z } = cpu.stack;
  const character = key && characterOn(cpu, key);
  const code = key ? codeForGetKey(key) * (cpu.shift ? -1 : 1) : 0;
  cpu.stack = { X: character ? byteOf(character) : 0, Y: code, Z: Y, T: Z, L: X };
  cpu.lift = true;
  traceX(cpu);
}

export function getKeyAndCharacter(cpu: Cpu): Flow {
  const seconds = numberIn(cpu.stack.X);
  if (Math.abs(seconds) >= LONGEST_SECONDS) fail('DATA ERROR');
  const tenths = Math.trunc(Math.abs(seconds) * 10);
  if (tenths === 0) {
    giveCodes(cpu, null);
    return 'next';
  }
  return awaitKey(cpu, tenths * 100, (waiting, key) => {
    if (key === 'SHIFT') {
      waiting.shift = !waiting.shift;
      return false;
    }
    giveCodes(waiting, key);
    // With a negative time the program goes on while the key is down, so ON or R/S then stops it.
    if (seconds > 0 || (key !== 'ON' && key !== 'R/S')) return true;
    closeMode(waiting);
    if (key === 'ON') switchOff(waiting);
    else waiting.activity = 'stopped';
    return true;
  });
}
