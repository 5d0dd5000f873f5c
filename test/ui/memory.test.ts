import { describe, expect, test } from 'vitest';
import { openMemory, readSlots, SHELF_SIZE } from '../../src/ui/storage/memory.ts';
import { damagedSettings, loadSettings, saveSettings } from '../../src/ui/storage/settings.ts';
import { openStore } from '../../src/ui/storage/store.ts';
import { fakeStorage, sit } from '../support.ts';

const gameFrom = (seed) => sit().start(seed).press('1 3').desk;

function browser() {
  const storage = fakeStorage();
  let time = 1000;
  const newTab = () => {
    const own = fakeStorage();
    return () =>
      openMemory(
        openStore(() => storage),
        openStore(() => own),
        () => (time += 10),
        Math.random,
      );
  };
  return { storage, store: openStore(() => storage), newTab };
}

describe('continuous memory', () => {
  test('a reload and a new tab both come back to the last save, and leave one slot', () => {
    const { storage, newTab } = browser();
    const load = newTab();
    expect(load().restored).toBeNull();
    load().save(gameFrom(1));
    load().save(gameFrom(2));
    expect([load().restored, newTab()().restored]).toEqual([gameFrom(2), gameFrom(2)]);
    expect(storage.length).toBe(1);
  });

  test('two tabs each keep their own game', () => {
    const { newTab } = browser();
    const [loadA, loadB] = [newTab(), newTab()];
    const [a, b] = [loadA(), loadB()];
    a.save(gameFrom(1));
    b.save(gameFrom(2));
    expect([loadA().restored, loadB().restored]).toEqual([gameFrom(1), gameFrom(2)]);
    expect(a.shelved().map(({ desk }) => desk)).toEqual([gameFrom(2)]);
  });

  test('the shelf keeps the newest games, and never costs the one in play', () => {
    const { newTab } = browser();
    const memory = newTab()();
    memory.save(gameFrom(999));
    for (let seed = 1; seed <= SHELF_SIZE + 2; seed++) memory.shelve(gameFrom(seed));
    expect(memory.shelved()).toHaveLength(SHELF_SIZE);
    expect(memory.shelved().at(-1).desk).toEqual(gameFrom(3));
  });

  test('with storage full, the old save stays and the shelf still works', () => {
    const { storage, newTab } = browser();
    const load = newTab();
    load().save(gameFrom(1));
    storage.full = true;
    const memory = load();
    expect(memory.save(gameFrom(2))).toBe(false);
    memory.shelve(gameFrom(3));
    expect(memory.shelved().map(({ desk }) => desk)).toEqual([gameFrom(3)]);
    expect(load().restored).toEqual(gameFrom(1));
  });

  test.each([
    ['cut short', (text) => text.slice(0, 100), /line 1/, undefined],
    [
      'from a newer release',
      (text) => text.replace(/"version":\d+/, '"version":99'),
      /newer/,
      undefined,
    ],
    [
      'with a damaged game',
      (text) => text.replace('"seat":0', '"seat":3'),
      /disagree/,
      9,
    ],
  ])('a save %s is kept as it is', (_, damage, problem, r50) => {
    const { storage, store, newTab } = browser();
    const load = newTab();
    load().save(sit().press('9 STO 50').start(1).desk);
    const [[key, sound]] = storage.items;
    storage.setItem(key, damage(sound));
    const memory = load();
    expect([memory.damaged, memory.restored?.calculator.registers[50]]).toEqual([true, r50]);
    memory.save(gameFrom(2));
    expect(readSlots(store).damaged).toMatchObject([
      { text: damage(sound), error: { message: expect.stringMatching(problem) } },
    ]);
    expect(load().restored).toEqual(gameFrom(2));
  });
});

describe('settings', () => {
  test('changes from two tabs are merged', () => {
    const { store } = browser();
    saveSettings(store, { theme: 'dark' }, 1);
    saveSettings(store, { sound: false }, 2);
    expect(loadSettings(store)).toMatchObject({ theme: 'dark', sound: false });
  });

  test('damaged ones are kept aside, and their sound parts survive', () => {
    const { store } = browser();
    const text = '{"version":1,"options":{"theme":"dark","rules":"poker"},"keymap":null}';
    store.set('settings', text);
    saveSettings(store, { sound: false }, 1);
    expect(loadSettings(store)).toMatchObject({ theme: 'dark', sound: false });
    expect(damagedSettings(store)).toMatchObject([{ text }]);
  });
});
