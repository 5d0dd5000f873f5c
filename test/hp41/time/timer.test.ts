/** What depends on the exact time, which no two runs of the ROM share, and what is stored. */
import seedrandom from 'seedrandom';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CalculatorSchema, storeCalculator } from '../../../src/formats/stored/calculatorSchema.ts';
import { displayText } from '../../../src/hp41/display/display.ts';
import { TIME_MODULE } from '../../../src/hp41/modules/builtIn.ts';
import { KEY_NAMES } from '../../../src/hp41/keys.ts';
import { CLEARED } from '../../../src/hp41/state.ts';
import { withListing } from '../recordedLines.ts';
import { clockwork, NOON } from './clockwork.ts';

const shown = (script, from?) => displayText(clockwork(from).play(script).calculator);
const read = (stored) => v.parse(CalculatorSchema, JSON.parse(JSON.stringify(stored)));
const tonesIn = ({ facts }) => facts.filter(({ kind }) => kind === 'tone').length;

// Each key takes 0.12 seconds.
test.each([
  ['!SW R/S WAIT:61.25', '00:01:01.2 ⊱R00'],
  ['!SW R/S WAIT:2 R/S WAIT:50', '00:00:02.12⊱R00'],
  ['!SW R/S WAIT:2 ENTER WAIT:3 ENTER CHS RCL SST', '00:00:03.12=D01'],
  ['99.5959 !SETSW !SW R/S WAIT:2', '00:00:01.0 ⊱R00'],
  ['-.0003 !SETSW !SW R/S WAIT:1', '-00:00:02.0⊱R00'],
  ['!SW R/S ON WAIT:3600 ON !RCLSW', ' 1.0001'],
  ['23.5958 !SETIME !CLOCK WAIT:2', '12:00:00 AM'],
  ['!CLOCK WAIT:5 SHIFT WAIT:60', '12:00:06 PM'],
])('%s shows %j', (script, text) => expect(shown(script)).toBe(text));

test('a program goes on after SWPT, with the pointers in X', () => {
  expect(shown('R/S ENTER ENTER SHIFT BACK', withListing('3.001|SWPT|CHS'))).toBe('-5.0010');
});

test('an alarm that nobody answers chimes 17 times, and not at all without flag 26', () => {
  const script = '0 ENTER ENTER 12.01 !XYZALM WAIT:100';
  expect(tonesIn(clockwork().play(script))).toBe(2 * 17);
  expect(tonesIn(clockwork().play(`SHIFT 8 2 6 ${script}`))).toBe(0);
});

test('a control alarm that has missed many of its times runs once', () => {
  const machine = clockwork(withListing('LBL "UP"|1|ST+ 00'));
  machine.play('"↑↑UP" 1 ENTER 0 ENTER 13 !XYZALM').host.now += 30 * 3_600_000;
  expect(machine.play('WAIT:5').calculator.registers[0]).toBe(1);
  expect(machine.play('1 !RCLALM').calculator.stack).toMatchObject({ X: 19, Y: 1.162026 });
});

describe('in storage', () => {
  const stored = storeCalculator(CLEARED);
  const alarm = { at: NOON, repeat: 0, text: 'A', status: 'set', revived: false };

  test.each([
    { offset: 1e300 },
    { accuracy: 1000 },
    { stopwatch: { ms: 'soon', since: null } },
    { alarms: [{ ...alarm, at: null }] },
    { alarms: [{ ...alarm, repeat: 1 }] },
    { alarms: [{ ...alarm, text: '€' }] },
    { alarms: [{ ...alarm, status: 'snoozed' }] },
    { alarms: Array(200).fill(alarm) },
  ])('damage %# is refused', (damage) => {
    expect(() => read({ ...stored, timer: { ...CLEARED.timer, ...damage } })).toThrow(v.ValiError);
  });

  test('alarms are put in order', () => {
    const alarms = [{ ...alarm, at: NOON + 1000 }, alarm];
    const { timer } = read({ ...stored, timer: { ...CLEARED.timer, alarms } });
    expect(timer.alarms).toEqual(alarms.toReversed());
  });

  test('whatever the functions and keys lead to can be read back', () => {
    const random = seedrandom('time');
    const pick = (list) => list[Math.floor(random() * list.length)];
    const names = TIME_MODULE.functions.flatMap(({ kind, name }) =>
      kind === 'native' ? `!${name}` : [],
    );
    const others = ['"↑↑"', '"HI"', '.0002', '-.0001', '1.152026', '9999', 'WAIT:7', 'ON ON'];
    for (let run = 0; run < 20; run++) {
      const machine = clockwork().play('.01 ENTER 0 ENTER 12.001 !XYZALM');
      for (let step = 0; step < 15; step++) {
        const { calculator } = machine.play(pick(pick([names, names, others, KEY_NAMES])));
        expect(read(storeCalculator(calculator)).timer).toEqual(calculator.timer);
      }
    }
  });
});
