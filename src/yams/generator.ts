/** The two sources of dice. docs/dice.md tells how the original one was recovered. */
import alea from 'seedrandom/lib/alea.js';
import { modulo, radiansToDegrees } from '../hp41/arithmetic.ts';
import { CalculatorError } from '../hp41/errors.ts';
import { recall, store } from '../hp41/state.ts';
import { fromNumber, isText, toNumber, type Value } from '../hp41/value.ts';
import { SEED } from './layout.ts';
import type { FairState, Machine } from './machine.ts';
import { Halt } from './refusal.ts';
import { withDie } from './registers.ts';

const SIDES = 6;
const SIX = fromNumber(SIDES);

export const nextSeed = (seed: Value): Value => modulo(radiansToDegrees(seed), SIX);

const faceOf = (seed: Value): number => Math.floor(toNumber(seed)) + 1;

function drawOriginal({ calculator, scratch }: Machine): [face: number, Machine] {
  const seed = recall(calculator, SEED);
  if (isText(seed)) throw new Halt('ALPHA DATA', { code: 'badSeed', fault: 'text' });
  let next: Value;
  try {
    next = nextSeed(seed);
  } catch (error) {
    throw error instanceof CalculatorError
      ? new Halt('OUT OF RANGE', { code: 'badSeed', fault: 'tooLarge' })
      : error;
  }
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
  const seed = recall(calculator, SEED);
  if (isText(seed)) throw new Halt('ALPHA DATA', { code: 'badSeed', fault: 'text' });
  const random = alea(seed, { state: true });
  const next = fromNumber(Math.floor(random() * 1e9) / 1e9);
  return {
    calculator: store(calculator, SEED, next),
    scratch: { ...scratch, fair: random.state() },
  };
}

/** Dice are drawn from the right, whatever the order of marking. */
export function throwDice(machine: Machine, positions: readonly number[]): Machine {
  return positions
    .toSorted((a, b) => b - a)
    .reduce((before, position) => {
      const { fair } = before.scratch;
      const [face, after] = fair ? drawFair(before, fair) : drawOriginal(before);
      return { calculator: withDie(after.calculator, position, face), scratch: after.scratch };
    }, machine);
}

/** Whether the original dice give nothing but ones for two whole throws from this seed. */
export function isStuck(seed: Value, draws = 10): boolean {
  if (draws === 0) return true;
  try {
    const next = nextSeed(seed);
    return faceOf(next) === 1 && isStuck(next, draws - 1);
  } catch {
    return false;
  }
}
