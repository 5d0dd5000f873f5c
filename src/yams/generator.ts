/** The two sources of dice. docs/dice.md tells how the original one was recovered. */
import alea from 'seedrandom/lib/alea.js';
import { modulo, radiansToDegrees } from '../hp41/arithmetic.ts';
import { CalculatorError, type ErrorText } from '../hp41/errors.ts';
import { recall, store } from '../hp41/state.ts';
import { fromNumber, isText, toNumber, type Value } from '../hp41/value.ts';
import { Halt, type FairState, type Machine } from './machine.ts';
import { SEED, withDie } from './registers.ts';

const SIDES = 6;
const SIX = fromNumber(SIDES);

export const nextSeed = (seed: Value): Value => modulo(radiansToDegrees(seed), SIX);

const faceOf = (seed: Value): number => Math.floor(toNumber(seed)) + 1;

const badSeed = (display: ErrorText, why: string): Halt =>
  new Halt(display, `The seed in R00 is ${why}. Store another number there.`);

function drawOriginal({ calculator, run }: Machine): [face: number, Machine] {
  const seed = recall(calculator, SEED);
  if (isText(seed)) throw badSeed('ALPHA DATA', 'text');
  let next: Value;
  try {
    next = nextSeed(seed);
  } catch (error) {
    throw error instanceof CalculatorError ? badSeed('OUT OF RANGE', 'too large') : error;
  }
  if (faceOf(next) > SIDES) throw badSeed('DATA ERROR', 'so close below zero that it throws a 7');
  return [faceOf(next), { calculator: store(calculator, SEED, next), run }];
}

function drawFair({ calculator, run }: Machine, state: FairState): [face: number, Machine] {
  const random = alea('', { state });
  const face = Math.floor(random() * SIDES) + 1;
  return [face, { calculator, run: { ...run, fair: random.state() } }];
}

/** Seeds fair dice from R00, and moves R00 on so that the next game differs. */
export function seedFairDice({ calculator, run }: Machine): Machine {
  const seed = recall(calculator, SEED);
  if (isText(seed)) throw badSeed('ALPHA DATA', 'text');
  const random = alea(seed, { state: true });
  const next = fromNumber(Math.floor(random() * 1e9) / 1e9);
  return { calculator: store(calculator, SEED, next), run: { ...run, fair: random.state() } };
}

/** Dice are drawn from the right, whatever the order of marking. */
export function throwDice(machine: Machine, positions: readonly number[]): Machine {
  return positions
    .toSorted((a, b) => b - a)
    .reduce((before, position) => {
      const { fair } = before.run;
      const [face, after] = fair ? drawFair(before, fair) : drawOriginal(before);
      return { calculator: withDie(after.calculator, position, face), run: after.run };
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
