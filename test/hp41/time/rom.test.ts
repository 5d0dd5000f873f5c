/** Answers recorded from the ROM, each from noon on 15 January 2026 with these programs in memory. */
import { expect, test } from 'vitest';
import { annunciators, displayText } from '../../../src/hp41/display/display.ts';
import { STACK_NAMES } from '../../../src/hp41/state.ts';
import { readRows } from '../../fixtures/read.ts';
import { withListing } from '../recordedLines.ts';
import { clockwork } from './clockwork.ts';

const PROGRAMS = withListing(
  'LBL "TT"|1|ST+ 00|END|LBL "SS"|7|STOP|8|END|LBL "LL"|LBL 01|GTO 01|END',
);

test.each(readRows('time.jsonl'))('$family: $keys', (row) => {
  const { calculator } = clockwork(PROGRAMS).play(row.keys);
  expect({
    ...row,
    display: displayText(calculator),
    annunciators: annunciators(calculator),
    stack: STACK_NAMES.map((name) => calculator.stack[name]),
    alpha: calculator.alpha,
  }).toEqual(row);
});
