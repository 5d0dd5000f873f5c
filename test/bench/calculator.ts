import { displayText } from '../../src/hp41/display.ts';
import { FUNCTIONS } from '../../src/hp41/functions/table.ts';
import { KEY_NAMES, type KeyName } from '../../src/hp41/keys.ts';
import { parseNumber } from '../../src/formats/number.ts';
import { press } from '../../src/hp41/press.ts';
import { CLEARED, FLAGS, withFlag, withStack, type Calculator } from '../../src/hp41/state.ts';
import seedrandom from 'seedrandom';
import { quantile, type Figure } from './figure.ts';

const HOST = { labels: [], now: Date.UTC(2026, 0, 1) };
const LIMIT_MS = 4;

const AWKWARD =
  '1E-99 9.999999999E99 -1.234567891E50 .9999999999 1.000000001 39 69 230.1 -7.5 1.099'
    .split(' ')
    .map((text) => parseNumber(text));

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
    return AWKWARD.flatMap((X) => AWKWARD.map((Y) => timeKey(withStack(calc, { X, Y }), 'LN')[0]));
  });
}

const p99 = (times: number[]): number => quantile(times, 0.99);

const total = (times: number[]): number => times.reduce((a, b) => a + b);

const latency = (name: string, ms: number): Figure => ({
  name,
  value: `${ms.toFixed(3)} ms`,
  target: `under ${LIMIT_MS} ms`,
  met: ms < LIMIT_MS,
});

export async function benchCalculator(): Promise<Figure[]> {
  const mix = p99(timeRandomKeys(50_000));
  const slowest = FUNCTIONS.map(({ name }) => ({ name, ms: p99(timeFunction(name)) })).reduce(
    (a, b) => (b.ms > a.ms ? b : a),
  );
  const ratio = total(timeRandomKeys(200_000)) / total(timeRandomKeys(20_000));
  return [
    latency('A random key, p99', mix),
    latency(`The slowest function (${slowest.name}), p99`, slowest.ms),
    {
      name: 'Ten times as many keys',
      value: `${ratio.toFixed(1)} times as long`,
      target: 'under 15',
      met: ratio < 15,
    },
  ];
}
