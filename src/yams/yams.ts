/**
 * "YAMS" as the calculator runs it. `start`, `resume` and `press` change the registers; `proceed`
 * then runs on to the next point where the program waits for a key. The gap between the two is
 * where the table swaps in the next seat's card.
 */
import { EMPTY_CARD, upperBonus } from '../game/card.ts';
import { POSITIONS, THROWS_PER_TURN } from '../game/dice.ts';
import type { KeyName } from '../hp41/keys.ts';
import { pressWhileChoosing } from './choosing.ts';
import { seedFairDice } from './generator.ts';
import { IDLE, withRun, type Cue, type House, type Machine, type Outcome } from './machine.ts';
import { findFault, loadCard, readCard, sizeFault, throwsLeft, turnsLeft } from './registers.ts';
import { showTotal, showTurn } from './screen.ts';
import { pressWhileThrowing, spendThrow } from './throwing.ts';

export function start({ calculator }: Machine, { rules, dice }: House): Machine {
  const fault = sizeFault(calculator, rules);
  if (fault) throw fault;
  const fresh: Machine = {
    calculator: loadCard(calculator, rules, EMPTY_CARD),
    run: { ...IDLE, stage: 'playing' },
  };
  return dice === 'fair' ? seedFairDice(fresh) : fresh;
}

export function resume(machine: Machine, { rules }: House): Outcome {
  const fault = findFault(machine.calculator, rules);
  if (fault) throw fault;
  return {
    machine: withRun(machine, { marks: [], question: null }),
    cues: throwsLeft(machine.calculator) === 0 ? [{ kind: 'blink' }] : [],
  };
}

export const press = (machine: Machine, house: House, key: KeyName): Outcome =>
  throwsLeft(machine.calculator) > 0
    ? pressWhileThrowing(machine, house, key)
    : pressWhileChoosing(machine, house, key);

export function proceed(machine: Machine, house: House): Outcome {
  const { calculator } = machine;
  if (turnsLeft(calculator) === 0) {
    const earned = upperBonus(house.rules, readCard(calculator, house.rules)) > 0;
    const cues: Cue[] = earned ? [{ kind: 'show', text: 'BONUS', ms: 1000 }] : [];
    return { machine: showTotal(machine, house), cues };
  }
  const turnBegins = throwsLeft(calculator) === THROWS_PER_TURN;
  const thrown = turnBegins ? spendThrow(machine, POSITIONS) : { machine, cues: [] };
  return { machine: showTurn(thrown.machine, house), cues: thrown.cues };
}
