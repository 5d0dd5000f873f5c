import { expect, test } from 'vitest';
import { paste, textToCopy } from '../../../src/ui/input/clipboard.ts';
import { visit } from '../harness.ts';

test.for([
  ['1 ENTER 3000000 /', '3.333333333E-7'],
  ['1234.5 ENTER 7 /', '176.3571429'],
  ['12345678 CHS', '-12345678'],
  ['CF 28 1234.5 ENTER', '1234,5'],
  ['1 ENTER 3000000 / STO 01 VIEW 01', '3.3333E-7'],
  ['"HI" AVIEW', 'HI'],
  ['ALPHA 1/X', 'B'],
  ['0 1/X', 'DATA ERROR'],
  ['XEQ "YAMS"', '34264+-BCFYS'],
])('after %s, copy takes %s', async ([script, copied]) => {
  const tab = await visit('?seed=41');
  tab.press(script);
  expect(textToCopy(tab.page)).toBe(copied);
});

test.for(['SF 28', 'CF 28'])(
  'under %s, what was copied pastes as the same number',
  async (flag) => {
    const tab = await visit();
    tab.press(`${flag} 1.234 ENTER`);
    paste(tab.page, textToCopy(tab.page));
    expect(tab.page.session.desk().calculator.stack.X).toBe(1.234);
  },
);
