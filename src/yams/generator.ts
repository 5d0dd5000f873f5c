/** The sources of dice. docs/owners/dice.md tells how the original one was recovered. */
import alea from 'seedrandom/lib/alea.js';
import type { Dealt } from '../game/dealt.ts';
import { DICE_COUNT, DIE_NUMBERS, THROWS_PER_TURN, UNTHROWN } from '../game/dice.ts';
import { recall, store } from '../hp41/calculator.ts';
import { modulo, toDegrees } from '../hp41/number/arithmetic.ts';
import type { Calculator } from '../hp41/state.ts';
import { fromNumber, spellValue, type Value } from '../hp41/value.ts';
import { SEED } from './layout.ts';
import { dealsByPlace, type FairState, type Machine, type SeatConfig } from './machine.ts';
import { Halt } from './refusal.ts';
import { throwsLeft, turnsLeft, withDie } from './registers.ts';

const SIDES = 6;

/** R-D, then 6 MOD. Infinite where the calculator says OUT OF RANGE. */
function nextSeed(seed: number): number {
  const degrees = toDegrees(seed);
  return Number.isFinite(degrees) ? modulo(degrees, SIDES) : degrees;
}

const faceOf = (seed: number): number => Math.floor(seed) + 1;

const faceFrom = (random: () => number): number => faceOf(random() * SIDES);

export function seedIn(calculator: Calculator): number {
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
  const face = faceFrom(random);
  return [face, { calculator, scratch: { ...scratch, fair: random.state() } }];
}

/** The first state of fair dice from this seed, and a new seed for the game after. */
export function seedFairDice(seed: Value): { fair: FairState; next: Value } {
  const random = alea(spellValue(seed), { state: true });
  const next = fromNumber(Math.floor(random() * 1e9) / 1e9);
  return { fair: random.state(), next };
}

/** The most turns that a game has: six upper boxes, and nine lower ones under house rules. */
const MOST_TURNS = 15;

/** The face dealt to a die, given the turns and throws that are left just before it is thrown. */
type FaceAt = (turnsLeft: number, throwsLeft: number, dieNumber: number) => number;

type SeatsDice = Pick<SeatConfig, 'dice' | 'seed' | 'seat'>;

/**
 * One generator deals every die that any seat could throw, in a fixed order, and each die gets the
 * draw at its own place in that order. The counts start at 1, so the first few draws go unused.
 */
function duplicateDice({ seed, seat }: SeatsDice): FaceAt {
  const random = alea(`duplicate ${spellValue(seed)}`);
  const drawn: number[] = [];
  return (turns, throws, dieNumber) => {
    const place = ((seat * MOST_TURNS + turns) * THROWS_PER_TURN + throws) * DICE_COUNT + dieNumber;
    while (drawn.length <= place) drawn.push(faceFrom(random));
    return drawn[place] ?? UNTHROWN;
  };
}

/** Seeds a generator for each die. Such near-equal seeds give related draws: hence "loaded". */
const loadedDice =
  ({ seed, seat }: SeatsDice): FaceAt =>
  (...place) =>
    faceFrom(alea([spellValue(seed), seat, ...place].join('/')));

const diceByPlace = (config: SeatsDice): FaceAt =>
  config.dice === 'loaded' ? loadedDice(config) : duplicateDice(config);

/** Every die of a seat's game, for dice that are dealt by place. */
export function dealAll(config: SeatsDice, turns: number): Dealt {
  const faceAt = diceByPlace(config);
  const countdown = (from: number): number[] => Array.from({ length: from }, (_, at) => from - at);
  return countdown(turns).map((turn) =>
    countdown(THROWS_PER_TURN).map((throws) => DIE_NUMBERS.map((die) => faceAt(turn, throws, die))),
  );
}

function draw(machine: Machine, config: SeatConfig, dieNumber: number): [face: number, Machine] {
  const { calculator, scratch } = machine;
  if (config.dice === 'real') return [UNTHROWN, machine];
  if (dealsByPlace(config.dice))
    return [diceByPlace(config)(turnsLeft(calculator), throwsLeft(calculator), dieNumber), machine];
  return scratch.fair ? drawFair(machine, scratch.fair) : drawOriginal(machine);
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
