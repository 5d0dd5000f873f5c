/** `press` and `replay` have one runner, so a script ends alike in both. */
import { expect, test } from 'vitest';
import { run } from './run.ts';

const lastDisplay = (script) =>
  run(['replay', '-'], script).stdout.trimEnd().split('\n').at(-1).split(/ {2,}/).at(-1);

const COUNT = 'PRGM LBL 01 1 ST+ 01 DSE 00 GTO 01 RCL 01 PRGM';

test.each([
  [`${COUNT} 300 STO 00 RTN R/S 2 *`, '600.0000'],
  [`${COUNT} 100000 STO 00 RTN R/S 2 *`, '200,000.0000'],
  ['COPY "YAMS" PRGM SST', '01 LBLᵀYAMS'],
  ['DATE 1E2 * FRC 1E4 * 2000 X<Y?', 'YES'],
  ['PRGM 7 GETKEY + PRGM RTN R/S WAIT', '7.0000'],
])('%s ends on %s', (script, display) => {
  expect([run(['press', script]).stdout.trim(), lastDisplay(script)]).toEqual([display, display]);
});

test.each(['1', 'VIEW X', 'PSE'])(
  'replay leaves an endless loop of %s running, and later keys stop it and run another',
  (line) => {
    const endless = `PRGM LBL "E" LBL 01 ${line} GTO 01 PRGM GTO .. ${'XEQ "E" ON ON '.repeat(3)}`;
    expect(lastDisplay(`${endless} GTO .. ${COUNT} 300 STO 00 RTN R/S 2 *`)).toBe('600.0000');
  },
);
