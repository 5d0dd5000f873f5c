import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortNames } from '../../../src/ui/scorecard/shortNames.ts';

test.for([
  ['Alice,Robert,Cy,Dominique', 5, 'Alice,Rober,Cy,Domin'],
  ['Grandma,Grandpa,Marie,Martin', 5, 'Gr’ma,Gr’pa,Marie,Marti'],
  ['Grandma,Grandpa,Marie,Martin', 4, 'G’ma,G’pa,Mari,Mart'],
  ['Grand-mère,Grand-père', 7, 'Grand-m,Grand-p'],
  ['Player 2,Player 3', 5, 'Pla’2,Pla’3'],
  ['Marie-Christine,Marie-Claire', 5, 'M’Chr,M’Cla'],
  ['Christopher,Christine,Christiane,Chris', 5, 'C’oph,Ch’ne,C’ane,Chris'],
  ['Maria,Marie,Ann,Anne', 4, 'Ma’a,Ma’e,Ann,Anne'],
  ['👩‍👩‍👧 Annie,Bob', 4, '👩‍👩‍👧 An,Bob'],
])('the names %s, in %i letters, are %s', ([names, length, short]) => {
  expect(shortNames(names.split(','), length).join()).toBe(short);
});

test('no two short names are alike, and none is too long', () => {
  const name = fc.stringMatching(/^Gran[ab]{0,3}(-[ab]{1,4})?$/);
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 6 }), fc.constantFrom(4, 5, 7), (names, most) => {
      const short = shortNames(names, most);
      expect(new Set(short).size).toBe(names.length);
      expect(short.filter(({ length }) => length > most)).toEqual([]);
    }),
    { numRuns: 300, seed: 41 },
  );
});
