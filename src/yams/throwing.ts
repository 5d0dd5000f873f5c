/** The keys while throws are left. */
import { POSITIONS } from '../game/dice.ts';
import { tone } from '../hp41/cues.ts';
import type { KeyName } from '../hp41/keys.ts';
import { throwDice } from './generator.ts';
import { digitKeys, keyOf } from './letters.ts';
import { ignore, withRun, type Cue, type House, type Machine, type Outcome } from './machine.ts';
import { readPosition, throwsLeft, withThrowsLeft } from './registers.ts';

export const BUSY =
  'That key rests during a game. Press ON twice to calculate, or choose New game.';

export function spendThrow(machine: Machine, positions: readonly number[]): Outcome {
  const { calculator, run } = throwDice(machine, positions);
  const left = throwsLeft(calculator) - 1;
  const cues: Cue[] = [{ kind: 'throw', positions }];
  return {
    machine: { calculator: withThrowsLeft(calculator, left), run: { ...run, marks: [] } },
    cues: left === 0 ? [...cues, { kind: 'blink' }] : cues,
  };
}

function throwMarked(machine: Machine, { rules }: House): Outcome {
  const { marks } = machine.run;
  if (marks.length === 0) {
    return ignore(machine, 'No die is marked. Pick the dice to throw again, or R/S to score.');
  }
  const { dice } = readPosition(machine.calculator, rules);
  const keep = dice.filter((_, index) => !marks.includes(index + 1)).sort();
  return {
    ...spendThrow(machine, marks),
    move: { keep },
    keys: [...marks.flatMap(digitKeys), 'ENTER'],
  };
}

const stopThrowing = ({ calculator, run }: Machine): Outcome => ({
  machine: { calculator: withThrowsLeft(calculator, 0), run: { ...run, marks: [] } },
  cues: [{ kind: 'blink' }],
  keys: ['R/S'],
});

export function pressWhileThrowing(machine: Machine, house: House, key: KeyName): Outcome {
  const { marks } = machine.run;
  const marking = (next: readonly number[]): Outcome => ({
    machine: withRun(machine, { marks: next }),
    cues: [],
  });

  const position = Number(key);
  if (marks.includes(position)) return marking(marks.filter((mark) => mark !== position));
  if (POSITIONS.includes(position)) return marking([...marks, position]);
  if (key === 'BACK') return marking(marks.slice(0, -1));
  if (key === 'ENTER') return throwMarked(machine, house);
  if (key === 'R/S') return stopThrowing(machine);
  if (key === '6') {
    const { cues } = ignore(machine, 'There is no sixth die. To score the sixes, press R/S first.');
    return { machine, cues: house.honour ? [...cues, ...tone(machine.calculator, 0)] : cues };
  }
  const choosesBox =
    key === 'ALPHA' || house.rules.boxes.some((box) => keyOf(box, house.letters) === key);
  return ignore(machine, choosesBox ? 'Press R/S first to stop throwing, then the box.' : BUSY);
}
