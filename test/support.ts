import { parseScript } from '../src/formats/keyScript.ts';
import { placements } from '../src/game/card.ts';
import { cuesOf } from '../src/match/cues.ts';
import { EMPTY_DESK, isRunning, lcdOf, machineOf, positionOf } from '../src/match/desk.ts';
import { factOf } from '../src/match/facts.ts';
import { SOLO } from '../src/match/game.ts';
import { playWord } from '../src/match/script.ts';
import { english } from '../src/text/english.ts';
import { refusalLine } from '../src/text/guide.ts';
import { rulesById } from '../src/variants/ruleSets.ts';
import { keysForMove } from '../src/yams/keystrokes.ts';

export const setupWith = ({ rules = 'yams', ...rest } = {}) => ({
  ...SOLO,
  rules: typeof rules === 'string' ? rulesById(rules) : rules,
  ...rest,
});

export const people = (...names) => names.map((name) => ({ name, level: null }));

/** A desk that is played by script, and remembers the facts and cues of the last one. */
export function sit(options = {}, desk = EMPTY_DESK) {
  const scripting = { setup: setupWith(options), limit: { lines: 10_000, breaks: 10_000 } };
  const player = {
    desk,
    facts: [],
    cues: [],
    press(script) {
      player.facts = [];
      player.cues = [];
      for (const event of typeof script === 'string' ? parseScript(script) : script) {
        const next = playWord({ desk: player.desk, now: 0 }, event, scripting);
        player.desk = next.desk;
        player.facts.push(...next.facts);
        player.cues.push(...cuesOf(next, english.players));
      }
      return player;
    },
    start: (seed) => player.press(`${seed} STO 00 XEQ "YAMS"`),
    /** Pauses the game, stores these dice, and resumes. */
    loadDice(dice) {
      const stores = [...dice].map((face, at) => `${face} STO 0${at + 1}`);
      return player.press(`ON ON ${stores.join(' ')} R/S`);
    },
    move: (move) => player.press(keysForMove(machineOf(player.desk), player.desk.game.setup, move)),
    /** Fills the first box that the dice may go in, for this many turns or to the end. */
    playOn(turns = Infinity) {
      for (let turn = 0; turn < turns && isRunning(player.desk); turn++) {
        const { card, dice } = positionOf(player.desk);
        player.move({ box: placements(player.desk.game.setup.rules, card, dice)[0].box.id });
      }
      return player;
    },
    get display() {
      return lcdOf(player.desk).text;
    },
    get flags() {
      return lcdOf(player.desk).annunciators.filter((name) => /^(USER|\d)$/.test(name));
    },
    get flashes() {
      return player.cues.flatMap((cue) => cue.text ?? []);
    },
    get refusal() {
      const refused = factOf(player.facts, 'refused');
      return refused && refusalLine(refused.refusal, english);
    },
    cued: (kind) => player.cues.some((cue) => cue.kind === kind),
    register: (number) => player.desk.calculator.registers[number],
  };
  return player;
}

/** The browser's Storage, in memory. As with a real quota, a write that needs no more room passes. */
export function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  const sizeOf = (key, text = items.get(key)) =>
    text === undefined ? 0 : key.length + text.length;
  let used = [...items.keys()].reduce((sum, key) => sum + sizeOf(key), 0);
  let keys;
  return {
    items,
    /** In characters. */
    quota: Infinity,
    get used() {
      return used;
    },
    set full(isFull) {
      this.quota = isFull ? used : Infinity;
    },
    get length() {
      return items.size;
    },
    key: (index) => (keys ??= [...items.keys()])[index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem(key) {
      used -= sizeOf(key);
      items.delete(key);
      keys = undefined;
    },
    setItem(key, text) {
      const growth = sizeOf(key, text) - sizeOf(key);
      if (growth > 0 && used + growth > this.quota) throw new Error('QuotaExceededError');
      used += growth;
      items.set(key, text);
      keys = undefined;
    },
  };
}
