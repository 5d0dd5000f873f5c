/**
 * Real dice: the player throws, and keys in the faces. A die that is still to be entered is a 0 in
 * its register, so a suspended or saved game stops and goes on in mid-entry like any other.
 */
import { FACES, THROWS_PER_TURN, UNTHROWN } from '../game/dice.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Calculator } from '../hp41/state.ts';
import { refuseKey, type Config, type Machine, type Reaction } from './machine.ts';
import { readPosition, withDie, withThrowsLeft } from './registers.ts';

/** Says which of the turn's throws the dice are: the last, the first, the second, and round again. */
const NEXT_THROW: KeyName = '.';

export function keysToCallThrow(throwsLeft: number, wanted: number): KeyName[] {
  return Array<KeyName>((throwsLeft - wanted + THROWS_PER_TURN) % THROWS_PER_TURN).fill(NEXT_THROW);
}

/** Null for a key that has nothing to do with entering dice. */
export function pressWithRealDice(
  machine: Machine,
  { rules }: Config,
  key: KeyName,
): Reaction | null {
  const { calculator, scratch } = machine;
  const { dice, throwsLeft } = readPosition(calculator, rules);
  const blanks = dice.filter((face) => face === UNTHROWN).length;
  const entered = blanks > 0 ? dice.indexOf(UNTHROWN) : dice.length;

  const enter = (next: Calculator, isWhole: boolean): Reaction => ({
    machine: { calculator: next, scratch: { ...scratch, marks: [] } },
    facts: [
      { kind: 'entered', key },
      ...(isWhole ? [{ kind: 'thrown' as const, positions: [] }] : []),
    ],
  });

  if (key === NEXT_THROW) {
    const left = (throwsLeft + THROWS_PER_TURN - 1) % THROWS_PER_TURN;
    return enter(withThrowsLeft(calculator, left), blanks === 0);
  }
  if (key === 'BACK' && scratch.marks.length === 0 && entered > 0) {
    return enter(withDie(calculator, entered, UNTHROWN), false);
  }
  if (blanks === 0) return null;
  const face = FACES.find((it) => String(it) === key);
  return face
    ? enter(withDie(calculator, entered + 1, face), blanks === 1)
    : refuseKey(machine, { code: 'facesWanted' });
}
