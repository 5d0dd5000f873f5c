/** The keys while throws are left. */
import { DICE_COUNT, DIE_NUMBERS } from '../game/dice.ts';
import type { KeyName } from '../hp41/keys.ts';
import { throwDice } from './generator.ts';
import { boxOnKey } from './letters.ts';
import {
  changeScratch,
  refuseKey,
  type Machine,
  type Reaction,
  type SeatConfig,
} from './machine.ts';
import { readDice, throwsLeft, withThrowsLeft } from './registers.ts';

export function spendThrow(
  machine: Machine,
  config: SeatConfig,
  dieNumbers: readonly number[],
): Reaction {
  const { calculator, scratch } = throwDice(machine, config, dieNumbers);
  const kept = DIE_NUMBERS.filter((at) => !dieNumbers.includes(at));
  return {
    machine: {
      calculator: withThrowsLeft(calculator, throwsLeft(calculator) - 1),
      scratch: { ...scratch, marks: [], kept, lastEntered: undefined },
    },
    facts: config.dice === 'real' ? [] : [{ kind: 'thrown', dieNumbers }],
  };
}

function throwMarked(machine: Machine, config: SeatConfig): Reaction {
  const { marks, kept } = machine.scratch;
  if (marks.length === 0) {
    return refuseKey(machine, { code: kept.length === DICE_COUNT ? 'allKept' : 'noneMarked' });
  }
  const dice = readDice(machine.calculator);
  const faces = dice.filter((_, index) => !marks.includes(index + 1)).sort();
  const thrown = spendThrow(machine, config, marks);
  const after = readDice(thrown.machine.calculator);
  const isUnchanged = after.every((face, index) => face === dice[index]);
  return { ...thrown, facts: [{ kind: 'kept', faces, marks, isUnchanged }, ...thrown.facts] };
}

export const stopThrowing = ({ calculator, scratch }: Machine): Reaction => ({
  machine: { calculator: withThrowsLeft(calculator, 0), scratch: { ...scratch, marks: [] } },
  facts: [{ kind: 'stopped' }],
});

export function pressWhileThrowing(machine: Machine, config: SeatConfig, key: KeyName): Reaction {
  const { marks } = machine.scratch;
  const dieNumber = Number(key);
  if (marks.includes(dieNumber))
    return changeScratch(machine, { marks: marks.filter((at) => at !== dieNumber) });
  if (DIE_NUMBERS.includes(dieNumber))
    return changeScratch(machine, { marks: [...marks, dieNumber] });
  if (key === 'BACK') return changeScratch(machine, { marks: marks.slice(0, -1) });
  if (key === 'ENTER') return throwMarked(machine, config);
  if (key === 'R/S') return stopThrowing(machine);
  if (key === '6') return refuseKey(machine, { code: 'noSixthDie' });
  return refuseKey(machine, { code: boxOnKey(config, key) ? 'stopFirst' : 'keyHasNoUse' });
}
