/** The registers are the game: a position is read from them, and a card is loaded into them. */
import { openBoxes, type Card } from '../game/card.ts';
import { FACES, DIE_NUMBERS, THROWS_PER_TURN, UNTHROWN, type Dice } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { turnsOf, type Rules } from '../game/rules.ts';
import { recall, store } from '../hp41/calculator.ts';
import type { Calculator } from '../hp41/state.ts';
import { EXTRAS, registerOf, roleOf, sizeOf, THROWS_LEFT, TURNS_LEFT } from './layout.ts';
import type { Config } from './machine.ts';
import { Halt } from './refusal.ts';

const OPEN = 0;
const MISS = -1;
const HIGHEST_SCORE = 999;

/** NaN for text. */
function read(calculator: Calculator, register: number): number {
  const value = recall(calculator, register);
  return typeof value === 'number' ? value : NaN;
}

export const turnsLeft = (calculator: Calculator): number => read(calculator, TURNS_LEFT);

export const throwsLeft = (calculator: Calculator): number => read(calculator, THROWS_LEFT);

export const withThrowsLeft = (calculator: Calculator, count: number): Calculator =>
  store(calculator, THROWS_LEFT, count);

export const withDie = (calculator: Calculator, dieNumber: number, face: number): Calculator =>
  store(calculator, dieNumber, face);

export function readCard(calculator: Calculator, rules: Rules): Card {
  const filled = rules.boxes
    .map((box) => [box.id, read(calculator, registerOf(rules, box))] as const)
    .filter(([, value]) => value !== OPEN);
  return {
    scores: Object.fromEntries(filled.map(([id, value]) => [id, Math.max(value, 0)])),
    extras: rules.extra ? read(calculator, EXTRAS) : 0,
  };
}

/** Puts a card in the registers, ready for the first throw of its next turn if it has one. */
export function loadCard(calculator: Calculator, rules: Rules, card: Card): Calculator {
  const turns = openBoxes(rules, card).length;
  let loaded = withThrowsLeft(store(calculator, TURNS_LEFT, turns), turns ? THROWS_PER_TURN : 0);
  for (const box of rules.boxes) {
    const score = card.scores[box.id];
    loaded = store(loaded, registerOf(rules, box), score === undefined ? OPEN : score || MISS);
  }
  return sizeOf(rules) > EXTRAS ? store(loaded, EXTRAS, card.extras) : loaded;
}

export const readDice = (calculator: Calculator): Dice =>
  DIE_NUMBERS.map((dieNumber) => read(calculator, dieNumber));

export const readPosition = (calculator: Calculator, rules: Rules): Position => ({
  card: readCard(calculator, rules),
  dice: readDice(calculator),
  throwsLeft: throwsLeft(calculator),
});

export function sizeFault(calculator: Calculator, rules: Rules): Halt | null {
  const size = sizeOf(rules);
  if (calculator.registers.length >= size) return null;
  return new Halt('NONEXISTENT', { code: 'sizeTooSmall', size });
}

/** Why the registers make no sense as a game, or null when they do. */
export function findFault(
  calculator: Calculator,
  { rules, dice }: Pick<Config, 'rules' | 'dice'>,
): Halt | null {
  const tooSmall = sizeFault(calculator, rules);
  if (tooSmall) return tooSmall;

  const thrown = throwsLeft(calculator) !== THROWS_PER_TURN;
  const lowestFace = dice === 'real' ? UNTHROWN : 1;
  const ranges = [
    { register: THROWS_LEFT, low: 0, high: THROWS_PER_TURN },
    { register: TURNS_LEFT, low: 0, high: turnsOf(rules) },
    ...(thrown
      ? DIE_NUMBERS.map((register) => ({ register, low: lowestFace, high: FACES.length }))
      : []),
    ...(rules.extra ? [{ register: EXTRAS, low: 0, high: turnsOf(rules) - 1 }] : []),
    ...rules.boxes.map((box) => ({
      register: registerOf(rules, box),
      low: MISS,
      high: HIGHEST_SCORE,
    })),
  ];
  for (const { register, low, high } of ranges) {
    const stored = read(calculator, register);
    const value = stored < 0 ? MISS : stored;
    if (Number.isInteger(value) && value >= low && value <= high) continue;
    const role = roleOf(rules, register);
    return new Halt('DATA ERROR', { code: 'badRegister', register, role, low, high });
  }

  const open = openBoxes(rules, readCard(calculator, rules)).length;
  if (open === turnsLeft(calculator)) return null;
  return new Halt('DATA ERROR', { code: 'wrongTurnsLeft', open });
}
