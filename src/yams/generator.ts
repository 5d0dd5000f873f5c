/** The sources of dice. docs/owners/dice.md tells how the original one was recovered. */
import alea from 'seedrandom/lib/alea.js';
import { UNTHROWN } from '../game/dice.ts';
import { recall, store } from '../hp41/calculator.ts';
import { modulo, toDegrees } from '../hp41/number/arithmetic.ts';
import type { Calculator } from '../hp41/state.ts';
import { fromNumber, spellValue, type Value } from '../hp41/value.ts';
import { SEED } from './layout.ts';
import type { FairState, Machine, SeatConfig } from './machine.ts';
import { Halt } from './refusal.ts';
import { throwsLeft, turnsLeft, withDie } from './registers.ts';

const SIDES = 6;

/** R-D, then 6 MOD. Infinite where the calculator says OUT OF RANGE. */
export function nextSeed(seed: number): number {
  const degrees = toDegrees(seed);
  return Number.isFinite(degrees) ? modulo(degrees, SIDES) : degrees;
}

const faceOf = (seed: number): number => Math.floor(seed) + 1;

function seedIn(calculator: Calculator): number {
  const seed = recall(calculator, SEED);
  if (typeof seed !== 'number') throw new Halt('ALPHA DATA', { code: 'badSeed', fault: 'text' });
  return seed;
}

function drawOriginal({ calculator, scratch }: Machine): [face: number, Machine] {
  const next = nextSeed(seedIn(calculator));
  if (!Number.isFinite(next))
    throw new Halt('OUT OF RANGE', { code: 'badSeed', fault: 'tooLarge' });
  if (faceOf(next) > SIDES) throw new Halt('DATA ERROR', { code: 'badSeed', fault: 'throwsSeven' });
  return [faceOf(next), { calculator: store(calculator, SEED, next), scratch }];
}

function drawFair({ calculator, scratch }: Machine, state: FairState): [face: number, Machine] {
  const random = alea('', { state });
  const face = Math.floor(random() * SIDES) + 1;
  return [face, { calculator, scratch: { ...scratch, fair: random.state() } }];
}

/** Seeds fair dice from R00, and moves R00 on so that the next game differs. */
export function seedFairDice({ calculator, scratch }: Machine): Machine {
  const random = alea(spellValue(seedIn(calculator)), { state: true });
  const next = fromNumber(Math.floor(random() * 1e9) / 1e9);
  return {
    calculator: store(calculator, SEED, next),
    scratch: { ...scratch, fair: random.state() },
  };
}

function drawDuplicate(machine: Machine, deal: string, dieNumber: number): [face: number, Machine] {
  const { calculator } = machine;
  const random = alea([deal, turnsLeft(calculator), throwsLeft(calculator), dieNumber].join('/'));
  return [Math.floor(random() * SIDES) + 1, machine];
}

function draw(
  machine: Machine,
  { dice, deal }: SeatConfig,
  dieNumber: number,
): [face: number, Machine] {
  const { fair } = machine.scratch;
  if (dice === 'real') return [UNTHROWN, machine];
  if (dice === 'duplicate') return drawDuplicate(machine, deal, dieNumber);
  return fair ? drawFair(machine, fair) : drawOriginal(machine);
}

/** Dice are drawn from the right, whatever the order of marking. */
export function throwDice(
  machine: Machine,
  config: SeatConfig,
  dieNumbers: readonly number[],
): Machine {
  return dieNumbers
    .toSorted((a, b) => b - a)
    .reduce((before, dieNumber) => {
      const [face, after] = draw(before, config, dieNumber);
      return { ...after, calculator: withDie(after.calculator, dieNumber, face) };
    }, machine);
}

/** Whether the original dice give nothing but ones for two whole throws from this seed. */
export function isStuck(seed: Value, draws = 10): boolean {
  if (typeof seed !== 'number') return false;
  const next = nextSeed(seed);
  return draws === 0 || (faceOf(next) === 1 && isStuck(next, draws - 1));
}
