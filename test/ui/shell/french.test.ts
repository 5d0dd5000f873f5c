import { expect, test, vi } from 'vitest';
import { KEYMAPS } from '../../../src/formats/keymap.ts';
import { KEY_NAMES } from '../../../src/hp41/keys.ts';
import { english } from '../../../src/text/english.ts';
import { french } from '../../../src/text/french.ts';
import { nameTyped } from '../../../src/ui/games/seats.ts';
import { newGame } from '../../../src/ui/games/start.ts';
import { changeSettings } from '../../../src/ui/session/changeSettings.ts';
import { RULE_SETS, rulesById } from '../../../src/variants/ruleSets.ts';
import { boxesNamed, wordsFor } from '../../../src/yams/boxWords.ts';
import { pass, visit } from '../harness.ts';

const speaking = (...tags) => ({ platform: { languages: () => tags } });

async function loaded() {
  await vi.dynamicImportSettled();
  await pass();
}

const shapeOf = (words) =>
  typeof words === 'object'
    ? Object.fromEntries(Object.entries(words).map(([key, value]) => [key, shapeOf(value)]))
    : typeof words;

test('French has every entry of English, even in lists and in maps that types leave open', () => {
  expect(shapeOf(french)).toEqual(shapeOf(english));
});

test.for(RULE_SETS)('$id and its boxes have French names', (rules) => {
  expect(french.rules.name(rules)).not.toBe(rules.id);
  for (const box of rules.boxes) expect(french.rules.boxName(box)).not.toBe(box.id);
});

test('keys and keymaps that have words in English have them in French', () => {
  const spokenIn = ({ keypad }) => KEY_NAMES.filter((key) => keypad.key(key) !== key);
  expect(spokenIn(french)).toEqual(spokenIn(english));
  const names = Object.values(KEYMAPS).map(({ name }) => french.settings.keymapName(name));
  expect(names.sort()).toEqual(['AZERTY', 'Brelan sur H', 'MicroLink Yaht', 'Standard']);
});

test('numbers, plurals and dates are French', () => {
  expect(french.hint.expected(254.5877)).toBe('score final moyen 254,6');
  expect([0, 1, 2].map((free) => french.programs.room(free, free))).toEqual([
    '0\u00a0octet · 0\u00a0registre libre',
    '1\u00a0octet · 1\u00a0registre libre',
    '2\u00a0octets · 2\u00a0registres libres',
  ]);
  expect(french.records.date(new Date(2026, 1, 3).getTime())).toBe('3 févr. 2026');
});

test.for(RULE_SETS)('in $id, each box answers to its French name', (rules) => {
  for (const box of rules.boxes)
    expect(boxesNamed(rules, french.rules.boxName(box))).toEqual([box]);
});

test.for(RULE_SETS)('in $id, no French word claims the beginning of an English one', (rules) => {
  for (const word of rules.boxes.flatMap(wordsFor)) {
    for (let length = 1; length <= word.length; length++) {
      const typed = word.slice(0, length).trim();
      for (const box of boxesNamed(rules, typed))
        expect(wordsFor(box).some((own) => own.startsWith(typed))).toBe(true);
    }
  }
});

test.for([
  ['yams', 'M', ['minus']],
  ['yams', 'CI', ['fives']],
  ['yahtzee', 'C', ['chance']],
  ['yahtzee', 'A', ['ones']],
  ['yahtzee', 'SUITE', ['smallStraight', 'largeStraight']],
])('in %s, %s means %j', ([rules, typed, ids]) => {
  expect(boxesNamed(rulesById(rules), typed).map(({ id }) => id)).toEqual(ids);
});

test.for([
  ['', ['fr-CA', 'en'], 'fr'],
  ['', ['de', 'FR'], 'fr'],
  ['', ['en-GB', 'fr'], 'en'],
  ['', ['fry'], 'en'],
  ['?lang=FR', ['en'], 'fr'],
  ['?lang=en', ['fr'], 'en'],
])('at "%s", a browser that speaks %j gets %s', async ([address, tags, code]) => {
  const { page } = await visit(address, speaking(...tags));
  await loaded();
  expect([page.language.code(), page.language.isAwaited()]).toEqual([code, false]);
  expect(page.text().play).toBe((code === 'fr' ? french : english).play);
});

test('a standing notice follows the language', async () => {
  const tab = await visit('?lang=fr&sound=loud');
  await loaded();
  expect(tab.notices()).toEqual(['Option ignorée, sound=loud\u00a0: écrivez on ou off']);
  await changeSettings(tab.page, { lang: 'en' });
  expect(tab.notices()).toEqual(['Ignored sound=loud: use on or off']);
});

test('Vous is stored as You, so that the records stay one person’s', async () => {
  const { page, browser } = await visit('?lang=fr&seats=Anne');
  await loaded();
  page.preferences.remember({ seats: [{ name: nameTyped('Vous', page.text()), level: null }] });
  const [{ name }] = page.preferences.settings().seats;
  const { options } = JSON.parse(browser.storage.getItem('hp41-yams.settings'));
  expect([options.seats, page.text().players.name(name)]).toEqual(['You', 'Vous']);
});

test.for([
  ['en', 'YOU', 'The HP-41 is playing for you.'],
  ['fr', 'VOUS', 'La HP-41 joue pour vous.'],
])('in %s, seats=You is a player without a name', async ([lang, onDisplay, help]) => {
  const tab = await visit(`?lang=${lang}&seats=You:beginner,Ann`);
  await loaded();
  await newGame(tab.page);
  expect([tab.page.cues.flash(), tab.help()]).toEqual([onDisplay, help]);
});
