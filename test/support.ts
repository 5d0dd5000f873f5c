import { parseScript } from '../src/formats/keyScript.ts';
import { annunciators, displayText } from '../src/hp41/display.ts';
import { toNumber } from '../src/hp41/value.ts';
import { placements } from '../src/game/card.ts';
import { keysForMove } from '../src/yams/keystrokes.ts';
import { step } from '../src/match/step.ts';
import { EMPTY_TABLE, positionOf, SOLO } from '../src/match/table.ts';
import { rulesById } from '../src/variants/ruleSets.ts';

export const setupWith = ({ rules = 'yams', ...rest } = {}) => ({
  ...SOLO,
  rules: rulesById(rules),
  ...rest,
});

export const people = (...names) => names.map((name) => ({ name, level: null }));

/** A table that is played by script, and remembers the cues of the last one. */
export function sit(options = {}, table = EMPTY_TABLE) {
  const context = { setup: setupWith(options), now: 0 };
  const player = {
    table,
    cues: [],
    press(script) {
      player.cues = [];
      for (const event of typeof script === 'string' ? parseScript(script) : script) {
        const next = step(player.table, event, context);
        player.table = next.table;
        player.cues.push(...next.cues);
      }
      return player;
    },
    start: (seed) => player.press(`${seed} STO 00 XEQ "YAMS"`),
    /** Suspends the game, stores these dice, and resumes. */
    loadDice(dice) {
      const stores = [...dice].map((face, at) => `${face} STO 0${at + 1}`);
      return player.press(`ON ON ${stores.join(' ')} R/S`);
    },
    move: (move) => player.press(keysForMove(player.table, player.table.game.setup, move)),
    /** Fills the first box that the dice may go in, for this many turns or to the end. */
    playOn(turns = Infinity) {
      for (let turn = 0; turn < turns && player.table.calculator.running; turn++) {
        const { card, dice } = positionOf(player.table);
        player.move({ box: placements(player.table.game.setup.rules, card, dice)[0].box.id });
      }
      return player;
    },
    get display() {
      return displayText(player.table.calculator);
    },
    get flags() {
      return annunciators(player.table.calculator).filter((name) => /^(USER|\d)$/.test(name));
    },
    get flashes() {
      return player.cues.flatMap((cue) => cue.text ?? []);
    },
    get refusal() {
      return player.cues.findLast((cue) => cue.kind === 'refusal')?.reason;
    },
    cued: (kind) => player.cues.some((cue) => cue.kind === kind),
    register: (number) => toNumber(player.table.calculator.registers[number]),
  };
  return player;
}

/** The browser's Storage, in memory. Set `full` to make it refuse writes. */
export function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (this.full) throw new Error('QuotaExceededError');
      items.set(key, text);
    },
  };
}
