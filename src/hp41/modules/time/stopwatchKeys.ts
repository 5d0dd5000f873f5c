/** SW and SWPT: the keyboard becomes a stopwatch's, which stores splits in the data registers. */
import { chime, closeMode, endInput, openMode, read, sound, write } from '../../draft.ts';
import { fail } from '../../errors.ts';
import { flag, FLAGS } from '../../flags.ts';
import { replaceX } from '../../functions/define.ts';
import { isDigit, type KeyName } from '../../keys.ts';
import type { Cpu, Flow } from '../../state.ts';
import { msToZero } from '../../timer.ts';
import { fromNumber, numberIn, toFields } from '../../value.ts';
import { durationToValue } from './calendar.ts';
import {
  endCountdown,
  readStopwatch,
  runStopwatch,
  stopwatchRuns,
  writeStopwatch,
} from './stopwatch.ts';
import { panelText, splitIn, type Panel } from './stopwatchDisplay.ts';

const TENTH_MS = 100;
const POINTER_LIMIT = 1000;
/** SWPT gives this for two pointers at 0, since 0 could not carry the minus that means delta splits. */
const NEARLY_ZERO = 1e-7;
const WARNING_PITCH = 7;

const AT_FIRST: Panel = {
  store: 0,
  recall: 0,
  pointer: 'store',
  delta: false,
  digits: 2,
  hidesPointer: false,
  typed: null,
  givesPointers: false,
};

/** A register that does not exist ends the function, so a program stops on its line. */
function demandRegister(cpu: Cpu, at: number): void {
  if (at < cpu.registers.length) return;
  if (flag(cpu, FLAGS.ignoreError)) closeMode(cpu);
  endInput(cpu);
  fail('NONEXISTENT');
}

/** Moves the pointer in use. A tone warns if that register does not exist, before a split is lost. */
function pointedAt(cpu: Cpu, panel: Panel, at: number): Panel {
  if (at >= cpu.registers.length) sound(cpu, WARNING_PITCH);
  return { ...panel, [panel.pointer]: at % POINTER_LIMIT, typed: null };
}

const using = (pointer: Panel['pointer'], panel: Panel): Panel =>
  pointer === panel.pointer ? panel : { ...panel, pointer, hidesPointer: false };

function typeDigit(cpu: Cpu, before: Panel, digit: string): Panel {
  const typed = (before.typed ?? '') + digit;
  const panel = { ...before, typed, hidesPointer: false };
  return typed.length < panel.digits ? panel : pointedAt(cpu, panel, Number(typed));
}

function takeSplit(cpu: Cpu, before: Panel): Panel {
  const panel = using('store', before);
  const { store, delta } = panel;
  demandRegister(cpu, store);
  write(cpu, store, durationToValue(readStopwatch(cpu)));
  if (stopwatchRuns(cpu)) {
    cpu.facts.push({ kind: 'flashed', text: panelText(panel, splitIn(cpu, store, delta)) });
  }
  return pointedAt(cpu, panel, store + 1);
}

function erase(cpu: Cpu, panel: Panel): Panel {
  if (panel.pointer === 'store' && !stopwatchRuns(cpu)) writeStopwatch(cpu, 0);
  return using('store', panel);
}

function changeDigits(panel: Panel): Panel {
  const shown = { ...panel, hidesPointer: false };
  if (panel.digits === 2) return { ...shown, digits: 3 };
  return { ...shown, digits: 2, store: panel.store % 100, recall: panel.recall % 100 };
}

/** Null for a key that has no use. */
function afterKey(cpu: Cpu, panel: Panel, key: KeyName): Panel | null {
  const { shift } = cpu;
  const { pointer, typed } = panel;
  if (isDigit(key)) return typeDigit(cpu, panel, key);
  if (key === 'CHS' && !shift) return { ...panel, delta: !panel.delta, hidesPointer: false };
  if (typed !== null) return key === 'BACK' ? { ...panel, typed: typed.slice(0, -1) } : null;
  switch (key) {
    case 'R/S':
      runStopwatch(cpu, !stopwatchRuns(cpu));
      return using('store', panel);
    case 'ENTER':
      return takeSplit(cpu, panel);
    case 'BACK':
      return erase(cpu, panel);
    case 'SST':
      return pointedAt(cpu, panel, Math.max(panel[pointer] + (shift ? -1 : 1), 0));
    case 'EEX':
      return shift ? changeDigits(panel) : { ...panel, hidesPointer: !panel.hidesPointer };
    case 'RCL':
      return shift ? null : using(pointer === 'store' ? 'recall' : 'store', panel);
    default:
      return null;
  }
}

/** A pointer that is half typed counts as 0. */
function leave(cpu: Cpu, panel: Panel): void {
  const { pointer, typed, delta, givesPointers } = panel;
  const { store, recall }: Panel = typed === null ? panel : { ...panel, [pointer]: 0 };
  const pointers = store + recall / POINTER_LIMIT;
  if (givesPointers) replaceX(cpu, fromNumber(delta ? -(pointers || NEARLY_ZERO) : pointers));
  cpu.lift = true;
  closeMode(cpu);
}

function press(cpu: Cpu, panel: Panel, key: KeyName): boolean {
  noticeZero(cpu);
  if (key === 'ON') closeMode(cpu);
  else if (key === 'SHIFT') cpu.shift = !cpu.shift;
  else if (key === 'BACK' && cpu.shift) leave(cpu, panel);
  else {
    const next = afterKey(cpu, panel, key);
    if (next) cpu.shift = false;
    show(cpu, next ?? panel);
  }
  return key !== 'ON';
}

/** While SW has the keyboard, a countdown that reaches zero chimes, and shows no TIMER ALARM. */
function noticeZero(cpu: Cpu): void {
  if (msToZero(cpu.timer, cpu.host) > 0) return;
  endCountdown(cpu);
  chime(cpu);
}

function textOf(cpu: Cpu, panel: Panel): string {
  if (panel.pointer === 'store') {
    return panelText(panel, durationToValue(readStopwatch(cpu)), stopwatchRuns(cpu));
  }
  demandRegister(cpu, panel.recall);
  return panelText(panel, splitIn(cpu, panel.recall, panel.delta));
}

function show(cpu: Cpu, wanted: Panel): Flow {
  const panel: Panel = wanted[wanted.pointer] < 100 ? wanted : { ...wanted, digits: 3 };
  const text = textOf(cpu, panel);
  cpu.message = null;
  return openMode(cpu, {
    name: 'stopwatch',
    wait: stopwatchRuns(cpu) ? { kind: 'tick', ms: TENTH_MS } : null,
    text: () => text,
    press: (next, key) => press(next, panel, key),
    elapse(next) {
      noticeZero(next);
      show(next, panel);
    },
  });
}

export const openStopwatch = (cpu: Cpu): Flow => show(cpu, AT_FIRST);

/** X is ±sss.rrr: the registers to store in and to recall from, and a minus for delta splits. */
export function openStopwatchAt(cpu: Cpu): Flow {
  const x = numberIn(cpu.stack.X);
  if (Math.abs(x) >= POINTER_LIMIT) fail('DATA ERROR');
  const [store = 0, recall = 0] = toFields(x, 3);
  read(cpu, Math.max(store, recall));
  return show(cpu, { ...AT_FIRST, store, recall, delta: x < 0, givesPointers: true });
}
