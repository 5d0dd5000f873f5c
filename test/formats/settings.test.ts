import { expect, test } from 'vitest';
import {
  INITIAL_SETTINGS,
  makeSettings,
  parseSettings,
} from '../../src/formats/stored/settings.ts';
import { parseKeymap } from '../../src/formats/keymap.ts';
import { houseRulesOf, rulesOf } from '../../src/variants/house.ts';
import { YATZY } from '../../src/variants/households.ts';

const WHOLE = {
  ...INITIAL_SETTINGS,
  theme: 'dark',
  letters: { yams: 'A' },
  colours: [
    { name: null, colour: 0 },
    { name: 'Ann', colour: 5 },
  ],
  customKeymap: parseKeymap({ name: 'Mine', keys: { q: 'ENTER' } }),
  houseRules: [rulesOf(houseRulesOf(YATZY, 'Ours'))],
};
const STORED = makeSettings(WHOLE);

test('settings come back as they were stored', () => {
  expect(parseSettings(() => STORED)).toEqual({ settings: WHOLE });
});

test.each([
  [{ houseRules: [{ name: 'Torn' }, ...STORED.houseRules] }, {}],
  [{ colours: [{ name: 'Ann', colour: 6 }] }, { colours: [] }],
  [{ letters: { yams: 7 } }, { letters: {} }],
  [{ keymap: { keys: { q: 'NO SUCH KEY' } } }, { customKeymap: null }],
  [{ options: { ...STORED.options, theme: 'plaid' } }, { theme: 'auto' }],
])('a damaged part of the settings is reported, and costs no other (%#)', (damage, lost) => {
  const { settings, error } = parseSettings(() => ({ ...STORED, ...damage }));
  expect(settings).toEqual({ ...WHOLE, ...lost });
  expect(error).toBeInstanceOf(SyntaxError);
});

test('names in older settings that differ only in their capitals all keep their seats', () => {
  const options = { seats: 'Ann,Bob,ANN', group: 'bob,Bob:club' };
  const { settings, error } = parseSettings(() => ({ version: 2, options, keymap: null }));
  expect([makeSettings(settings).options, error]).toEqual([
    expect.objectContaining({ seats: 'Ann,Bob,ANN 3', group: 'bob,Bob 2:club' }),
    undefined,
  ]);
});

test('the number that tells such names apart is one that no other seat has', () => {
  const options = { seats: 'Ann,ann,Ann 2,ANN' };
  const { settings } = parseSettings(() => ({ version: 2, options, keymap: null }));
  expect(makeSettings(settings).options.seats).toBe('Ann,ann 3,Ann 2,ANN 4');
});

test('the computer of older settings becomes the HP-41, unless it was given a name', () => {
  const seats = 'Computer,Ordinateur:club,You:perfect,Hal:club';
  const spelled = (version) =>
    makeSettings(parseSettings(() => ({ version, options: { seats }, keymap: null })).settings)
      .options.seats;
  expect([spelled(2), spelled(3)]).toEqual(['Computer,HP-41:club,HP-41 2:perfect,Hal:club', seats]);
});
