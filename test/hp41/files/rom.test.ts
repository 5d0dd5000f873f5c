/** Extended memory's answers, recorded from the ROM. Each step is some keys and the display after. */
import { expect, test } from 'vitest';
import { parseScript } from '../../../src/formats/keyScript.ts';
import { readRows } from '../../fixtures/read.ts';
import { answerTo } from '../rows.ts';

test.each(readRows('files.jsonl'))('$family, row %#', (row) => {
  const { listing, steps, stack, alpha, annunciators, flagsSet } = row;
  const keys = steps.map(([script]) => parseScript(script));
  const answer = answerTo({ listing, keys: keys.flat().join(' '), pauses: false });
  let last = -1;
  const seen = steps.map(([script], at) => [
    script,
    answer.displayAfterEachKey[(last += keys[at].length)],
  ]);
  expect(seen).toEqual(steps);
  expect(answer).toMatchObject({ stack, alpha, annunciators, flagsSet });
});
