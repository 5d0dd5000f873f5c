/**
 * Real dice: the player throws, and keys in the faces. A die that is still to be entered is a 0 in
 * its register, so a game can be paused or saved with only some of the faces entered.
 */
import { FACES, DIE_NUMBERS, THROWS_PER_TURN, UNTHROWN, type Dice } from '../game/dice.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Calculator } from '../hp41/state.ts';
import { digitKeys } from './letters.ts';
import {
  changeScratch,
  refuseKey,
  withScratch,
  type Machine,
  type Reaction,
  type Scratch,
} from './machine.ts';
import { readDice, throwsLeft, withDie, withThrowsLeft } from './registers.ts';

/** Each press changes which throw the dice count as: the last, the first, the second, and so on. */
const NEXT_THROW: KeyName = '.';
/** Asks which die to erase. It is the one key that no box's letter can be on. */
const ERASE_DIE: KeyName = 'SHIFT';

export function keysToCallThrow(left: number, wanted: number): KeyName[] {
  return Array<KeyName>((left - wanted + THROWS_PER_TURN) % THROWS_PER_TURN).fill(NEXT_THROW);
}

export const keysToErase = (dieNumber: number): KeyName[] => [ERASE_DIE, ...digitKeys(dieNumber)];

/** The die that the next face goes to. */
export const firstBlank = (dice: Dice): number | undefined =>
  DIE_NUMBERS.find((dieNumber) => dice[dieNumber - 1] === UNTHROWN);

/**
 * Replays ← as games of version 2 meant it: it erased the die left of the first blank, even a kept
 * one.
 */
export function keysForOldBack({ calculator, scratch }: Machine): KeyName[] {
  if (scratch.question || scratch.marks.length > 0) return ['BACK'];
  const blank = firstBlank(readDice(calculator));
  if (blank === 1) return [];
  return keysToErase(blank ? blank - 1 : DIE_NUMBERS.length);
}

function entered(
  { scratch }: Machine,
  calculator: Calculator,
  keys: readonly KeyName[],
  change: Partial<Scratch> = {},
): Reaction {
  return {
    machine: { calculator, scratch: { ...scratch, marks: [], ...change } },
    facts: [{ kind: 'entered', keys }],
  };
}

const asThrown = ({ machine, facts }: Reaction): Reaction => ({
  machine,
  facts: [...facts, { kind: 'thrown', dieNumbers: [] }],
});

/** Logs the keys that name the die, so that a replay does not depend on which die ← would erase. */
const erase = (machine: Machine, dieNumber: number): Reaction =>
  entered(machine, withDie(machine.calculator, dieNumber, UNTHROWN), keysToErase(dieNumber), {
    lastEntered: undefined,
  });

/** The die that ← erases: the one entered last, and then this throw's others from the right. */
function dieToErase({ lastEntered, kept }: Scratch, dice: Dice): number | undefined {
  const ofThisThrow = DIE_NUMBERS.filter((dieNumber) => !kept.includes(dieNumber));
  return [...ofThisThrow, lastEntered].findLast((dieNumber) => dieNumber && dice[dieNumber - 1]);
}

export function answerWhichDie(machine: Machine, key: KeyName): Reaction {
  const dieNumber = DIE_NUMBERS.find((it) => String(it) === key);
  if (dieNumber) return erase(withScratch(machine, { question: null }), dieNumber);
  return key === ERASE_DIE
    ? changeScratch(machine, { question: null })
    : refuseKey(machine, { code: 'dieWanted' });
}

/** Null for a key that has nothing to do with entering dice. */
export function pressWithRealDice(machine: Machine, key: KeyName): Reaction | null {
  const { calculator, scratch } = machine;
  const dice = readDice(calculator);
  const blank = firstBlank(dice);

  if (key === ERASE_DIE) return changeScratch(machine, { question: { kind: 'die', text: '' } });
  if (key === NEXT_THROW) {
    const left = (throwsLeft(calculator) + THROWS_PER_TURN - 1) % THROWS_PER_TURN;
    const called = entered(machine, withThrowsLeft(calculator, left), [key]);
    return blank ? called : asThrown(called);
  }
  const last = key === 'BACK' && scratch.marks.length === 0 && dieToErase(scratch, dice);
  if (last) return erase(machine, last);

  const face = FACES.find((it) => String(it) === key);
  if (!blank || !face) return null;
  const withFace = entered(machine, withDie(calculator, blank, face), [key], {
    lastEntered: blank,
  });
  return firstBlank(dice.with(blank - 1, face)) ? withFace : asThrown(withFace);
}
