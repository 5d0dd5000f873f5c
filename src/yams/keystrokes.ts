/** The calculator keys for what a player means. Clicks, hints and computer seats all use these. */
import { placementIn } from '../game/card.ts';
import { countOf, POSITIONS, type Dice } from '../game/dice.ts';
import type { Move } from '../game/move.ts';
import type { Box } from '../game/rules.ts';
import { keysForCharacter, type KeyName } from '../hp41/keys.ts';
import { keysForNumber } from '../hp41/numberText.ts';
import { flag, FLAGS, isAtRest, type Calculator } from '../hp41/state.ts';
import { type Value } from '../hp41/value.ts';
import { digitKeys, keyOf } from './letters.ts';
import { LABEL, type House, type Machine } from './machine.ts';
import { readPosition, throwsLeft } from './registers.ts';

export const XEQ_YAMS: readonly KeyName[] = [
  'XEQ',
  'ALPHA',
  ...[...LABEL].flatMap((letter) => keysForCharacter(letter) ?? []),
  'ALPHA',
];

export const keysToSeed = (seed: Value): KeyName[] => [...keysForNumber(seed), 'STO', '0', '0'];

/** Switching off and on ends a prompt, an entry or a running program, and keeps everything else. */
export function keysToRest(calculator: Calculator): KeyName[] {
  if (!calculator.on) return ['ON'];
  return calculator.running || !isAtRest(calculator) ? ['ON', 'ON'] : [];
}

/** `keys` from any state, each doing what its face says even if it has been reassigned. */
export function keysFromAnywhere(calculator: Calculator, keys: readonly KeyName[]): KeyName[] {
  const reassigned = flag(calculator, FLAGS.user) && Object.keys(calculator.assignments).length > 0;
  return [...keysToRest(calculator), ...(reassigned ? (['USER'] as const) : []), ...keys];
}

export const keysToCancel = ({ run: { question } }: Machine): KeyName[] =>
  question ? Array<KeyName>(question.text.length + 1).fill('BACK') : [];

export function keysToChoose(machine: Machine, house: House, box: Box): KeyName[] {
  const before: KeyName[] = throwsLeft(machine.calculator) > 0 ? ['R/S'] : keysToCancel(machine);
  return [...before, keyOf(box, house.letters)];
}

/** Of equal dice, the leftmost stay. */
const positionsToThrow = (dice: Dice, keep: Dice): number[] =>
  POSITIONS.filter((position) => {
    const face = dice[position - 1] ?? 0;
    return countOf(dice.slice(0, position), face) > countOf(keep, face);
  });

/** The keys that make this move from where the program stands, marks included. */
export function keysForMove(machine: Machine, house: House, move: Move): KeyName[] {
  const { card, dice } = readPosition(machine.calculator, house.rules);
  if ('keep' in move) {
    const wanted = positionsToThrow(dice, move.keep);
    const wrong = POSITIONS.filter((at) => wanted.includes(at) !== machine.run.marks.includes(at));
    return [...wrong.flatMap(digitKeys), 'ENTER'];
  }
  const placement = placementIn(house.rules, card, dice, move.box);
  if (!placement) throw new RangeError(`these dice cannot go in ${move.box}`);
  const answer: KeyName[] = house.honour ? [...digitKeys(placement.points), 'R/S'] : [];
  const { question } = machine.run;
  const asked = question?.kind === 'points' && question.box === move.box;
  return asked && String(placement.points).startsWith(question.text)
    ? answer.slice(question.text.length)
    : [...keysToChoose(machine, house, placement.box), ...answer];
}
