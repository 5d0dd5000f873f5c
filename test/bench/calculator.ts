import seedrandom from 'seedrandom';
import { parseScript } from '../../src/formats/keyScript.ts';
import { parseModuleFile, withModulePlugged } from '../../src/formats/modules/image.ts';
import { parseListing } from '../../src/formats/programs/listing/parse.ts';
import { withPrograms } from '../../src/formats/programs/load.ts';
import { store } from '../../src/hp41/calculator.ts';
import { displayText } from '../../src/hp41/display/display.ts';
import { FLAGS, withFlag } from '../../src/hp41/flags.ts';
import { FUNCTIONS } from '../../src/hp41/functions/table.ts';
import { advance, waitingFor } from '../../src/hp41/keyboard/advance.ts';
import { press } from '../../src/hp41/keyboard/press.ts';
import { KEY_NAMES, type KeyName } from '../../src/hp41/keys.ts';
import { CLEARED, type Calculator } from '../../src/hp41/state.ts';
import { drive } from '../hp41/drive.ts';
import { romFile, wordsOf } from '../hp41/moduleImage.ts';
import { quantile, type Figure } from './figure.ts';

const HOST = { now: Date.UTC(2026, 0, 1) };
const SLICE = 100_000;

const AWKWARD = [
  1e-99, 9.999999999e99, -1.234567891e50, 0.9999999999, 1.000000001, 39, 69, 230.1, -7.5, 1.099,
];

/** Each goes round as often as R00 says. */
const COUNTING = ['LBL 01', 'RCL 00', 'ST+ 01', 'DSE 00', 'GTO 01'];
const FRACTIONS = [
  'LBL 01',
  '.7182818285',
  '*',
  '1.414213562',
  '/',
  '.5772156649',
  '+',
  'RCL 00',
  '/',
  '.3010299957',
  '+',
  'DSE 00',
  'GTO 01',
];

/** One key, up to the text of the display. */
function timeKey(calc: Calculator, key: KeyName): [ms: number, next: Calculator] {
  const start = performance.now();
  const { calculator } = press(calc, key, HOST);
  displayText(calculator);
  return [performance.now() - start, calculator];
}

function timeRandomKeys(count: number): number[] {
  const random = seedrandom('keys');
  const keys = KEY_NAMES.filter((key) => key !== 'ON');
  let calc = CLEARED;
  return Array.from({ length: count }, () => {
    const [ms, next] = timeKey(calc, keys[Math.floor(random() * keys.length)]!);
    calc = next;
    return ms;
  });
}

/** Every pair of awkward operands, in degrees and in radians, twice. */
function timeFunction(name: string): number[] {
  const assigned = withFlag({ ...CLEARED, assignments: { 15: name } }, FLAGS.user, true);
  return [false, true, false, true].flatMap((radians) => {
    const calc = withFlag(assigned, FLAGS.rad, radians);
    return AWKWARD.flatMap((X) =>
      AWKWARD.map((Y) => timeKey({ ...calc, stack: { ...calc.stack, X, Y } }, 'LN')[0]),
    );
  });
}

/** The same loop in memory, and as a module's program, which calls its subroutine by XROM. */
const CALLING = 'LBL "LOOP"|LBL 01|RCL 00|ST+ 01|XEQ "SUB"|DSE 00|GTO 01|RTN|LBL "SUB"|X<>Y';

const inMemory = (listing: string[]): Calculator =>
  withPrograms(CLEARED, parseListing(listing.join('\n')).instructions);

function inModule(listing: string): Calculator {
  const image = romFile(wordsOf({ programs: [listing.replace('XEQ "SUB"', 'XROM 05,02')] }));
  const plugged = withModulePlugged(CLEARED, parseModuleFile('loop.rom', image));
  return drive(plugged, parseScript('GTO "LOOP"')).calculator;
}

/** In slices, as the page runs it. The memory is the most that the process held between two. */
function runLoop(loaded: Calculator, rounds: number) {
  let { calculator } = press(store(loaded, 0, rounds), 'R/S', HOST);
  let [lines, bytes] = [0, 0];
  const start = performance.now();
  while (waitingFor(calculator)) {
    const slice = advance(calculator, HOST, SLICE);
    calculator = slice.calculator;
    lines += slice.lines;
    bytes = Math.max(bytes, process.memoryUsage.rss());
  }
  if (calculator.registers[0] !== 0) throw new Error(`Stopped: ${displayText(calculator)}`);
  return { lines, ms: performance.now() - start, bytes };
}

function speed(name: string, { lines, ms }: { lines: number; ms: number }): Figure {
  const millions = lines / ms / 1000;
  return {
    name,
    value: `${millions.toFixed(1)} million lines a second`,
  };
}

/** The two take turns, and the best of each counts, since single runs vary widely. */
function benchModule(): Figure {
  const both = [inMemory(CALLING.split('|')), inModule(CALLING)];
  const runs = Array.from({ length: 5 }, () => both.map((calc) => runLoop(calc, 200_000).ms));
  const [memory, module] = both.map((_, which) => Math.min(...runs.map((ms) => ms[which])));
  return {
    name: 'A loop with a call, in a module',
    value: `${(memory / module).toFixed(2)} times the speed in memory`,
  };
}

/** The loop takes a new argument each round. Its time without the function is taken off. */
function benchFunction(name: string): Figure {
  const rounds = 200_000;
  const loopWith = (lines: string[]): Calculator =>
    inMemory(['LBL 01', 'RCL 00', '2345.678', '/', '1.7', 'X<>Y', ...lines, 'DSE 00', 'GTO 01']);
  const both = [loopWith(name === 'Y↑X' ? ['X<>Y', name] : [name]), loopWith([])];
  const runs = Array.from({ length: 5 }, () => both.map((calc) => runLoop(calc, rounds).ms));
  const [loaded, bare] = both.map((_, which) => Math.min(...runs.map((ms) => ms[which])));
  const microseconds = (1000 * (loaded - bare)) / rounds;
  return { name: `${name} in a program`, value: `${microseconds.toFixed(2)} µs` };
}

function benchPrograms(): Figure[] {
  const fractions = runLoop(inMemory(FRACTIONS), 1_000_000);
  const counting = inMemory(COUNTING);
  const [short, long] = [runLoop(counting, 1_000_000), runLoop(counting, 10_000_000)];
  const [time, memory] = [long.ms / short.ms, long.bytes / short.bytes];
  return [
    speed('A counting loop, ten million rounds', long),
    speed('A loop of × ÷ + on ten-digit fractions', fractions),
    {
      name: 'Ten times as many lines',
      value: `${time.toFixed(1)} times as long, in ${memory.toFixed(2)} times the memory`,
    },
    benchModule(),
    ...['SIN', 'LN', 'ATAN', 'Y↑X'].map(benchFunction),
  ];
}

const p99 = (times: number[]): number => quantile(times, 0.99);

const total = (times: number[]): number => times.reduce((a, b) => a + b);

const latency = (name: string, ms: number): Figure => ({
  name,
  value: `${ms.toFixed(3)} ms`,
});

export async function benchCalculator(): Promise<Figure[]> {
  const mix = p99(timeRandomKeys(50_000));
  const slowest = FUNCTIONS.map(({ name }) => ({ name, ms: p99(timeFunction(name)) })).reduce(
    (a, b) => (b.ms > a.ms ? b : a),
  );
  // The first keys are left out: they fill program memory, and a key costs less while it is empty.
  const later = timeRandomKeys(220_000).slice(20_000);
  const ratio = total(later) / total(later.slice(0, 20_000));
  return [
    latency('A random key, p99', mix),
    latency(`The slowest function (${slowest.name}), p99`, slowest.ms),
    {
      name: 'Ten times as many keys',
      value: `${ratio.toFixed(1)} times as long`,
    },
    ...benchPrograms(),
  ];
}
