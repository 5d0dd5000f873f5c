/** The registers are the game. This is the only file that knows which holds what. */
import { openBoxes, type Card } from '../game/card.ts';
import { POSITIONS, THROWS_PER_TURN } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { TURNS, type Rules } from '../game/rules.ts';
import { recall, store, type Calculator } from '../hp41/state.ts';
import { fromNumber, toNumber } from '../hp41/value.ts';
import { Halt } from './machine.ts';

export const SEED = 0;
const TURNS_LEFT = 19;
const THROWS_LEFT = 20;
const EXTRAS = 21;

const OPEN = 0;
const MISS = -1;
const HIGHEST_SCORE = 999;

export const twoDigits = (register: number): string => String(register).padStart(2, '0');

const read = (calculator: Calculator, register: number): number =>
  toNumber(recall(calculator, register));

const write = (calculator: Calculator, register: number, value: number): Calculator =>
  store(calculator, register, fromNumber(value));

export function roleOf(rules: Rules, register: number): string {
  if (register === SEED) return 'Seed';
  if (register === TURNS_LEFT) return 'Turns left';
  if (register === THROWS_LEFT) return 'Throws left';
  if (register === EXTRAS) return 'Extra bonuses';
  return rules.boxes.find((box) => box.register === register)?.name ?? `Die ${register}`;
}

export const turnsLeft = (calculator: Calculator): number => read(calculator, TURNS_LEFT);

export const throwsLeft = (calculator: Calculator): number => read(calculator, THROWS_LEFT);

export const withThrowsLeft = (calculator: Calculator, count: number): Calculator =>
  write(calculator, THROWS_LEFT, count);

export const withDie = (calculator: Calculator, position: number, face: number): Calculator =>
  write(calculator, position, face);

export function readCard(calculator: Calculator, rules: Rules): Card {
  const filled = rules.boxes
    .map((box) => [box.id, read(calculator, box.register)] as const)
    .filter(([, value]) => value !== OPEN);
  return {
    scores: Object.fromEntries(filled.map(([id, value]) => [id, Math.max(value, 0)])),
    extras: rules.extra ? read(calculator, EXTRAS) : 0,
  };
}

/** Puts a card in the registers, ready for the first throw of its next turn if it has one. */
export function loadCard(calculator: Calculator, rules: Rules, card: Card): Calculator {
  const turns = openBoxes(rules, card).length;
  let loaded = withThrowsLeft(write(calculator, TURNS_LEFT, turns), turns ? THROWS_PER_TURN : 0);
  for (const box of rules.boxes) {
    const score = card.scores[box.id];
    loaded = write(loaded, box.register, score === undefined ? OPEN : score || MISS);
  }
  return rules.size > EXTRAS ? write(loaded, EXTRAS, card.extras) : loaded;
}

export const readPosition = (calculator: Calculator, rules: Rules): Position => ({
  card: readCard(calculator, rules),
  dice: POSITIONS.map((position) => read(calculator, position)),
  throwsLeft: throwsLeft(calculator),
});

export function sizeFault(calculator: Calculator, rules: Rules): Halt | null {
  if (calculator.registers.length >= rules.size) return null;
  const remedy = `XEQ ALPHA SIZE ALPHA 0${rules.size}`;
  return new Halt('NONEXISTENT', `The game needs SIZE 0${rules.size} or more. Press ${remedy}.`);
}

/** Why the registers make no sense as a game, or null when they do. */
export function findFault(calculator: Calculator, rules: Rules): Halt | null {
  const tooSmall = sizeFault(calculator, rules);
  if (tooSmall) return tooSmall;

  const thrown = throwsLeft(calculator) !== THROWS_PER_TURN;
  const ranges = [
    { register: THROWS_LEFT, low: 0, high: THROWS_PER_TURN },
    { register: TURNS_LEFT, low: 0, high: TURNS },
    ...(thrown ? POSITIONS.map((register) => ({ register, low: 1, high: 6 })) : []),
    ...(rules.extra ? [{ register: EXTRAS, low: 0, high: TURNS - 1 }] : []),
    ...rules.boxes.map(({ register }) => ({ register, low: MISS, high: HIGHEST_SCORE })),
  ];
  for (const { register, low, high } of ranges) {
    const stored = read(calculator, register);
    const value = stored < 0 ? MISS : stored;
    if (Number.isInteger(value) && value >= low && value <= high) continue;
    const name = `R${twoDigits(register)} (${roleOf(rules, register).toLowerCase()})`;
    return new Halt('DATA ERROR', `${name} must be a whole number from ${low} to ${high}.`);
  }

  const open = openBoxes(rules, readCard(calculator, rules)).length;
  if (open === turnsLeft(calculator)) return null;
  return new Halt('DATA ERROR', `R19 (turns left) must be ${open}, the number of open boxes.`);
}
