/** What the program shows: derived afresh from the registers after every key. */
import { openBoxes, placementIn, total } from '../game/card.ts';
import type { Position } from '../game/move.ts';
import { isUpper, UPPER_BOXES } from '../game/rules.ts';
import { FLAGS, push, withFlag, type Calculator } from '../hp41/state.ts';
import { fromNumber } from '../hp41/value.ts';
import { letterOf } from './letters.ts';
import { IDLE, type House, type Machine, type Question } from './machine.ts';
import { readPosition } from './registers.ts';

/** Ones to sixes. Flags 5 and 6 have no annunciator, so 0 and USER stand in for them. */
export const UPPER_FLAGS: readonly number[] = [1, 2, 3, 4, 0, FLAGS.user];

function withUpperFlags(calculator: Calculator, { card }: Position): Calculator {
  return UPPER_BOXES.reduce(
    (lit, box, index) => withFlag(lit, UPPER_FLAGS[index] ?? 0, !(box.id in card.scores)),
    calculator,
  );
}

function questionText(question: Question, { rules }: House, { card, dice }: Position): string {
  if (question.kind === 'name') return `${question.text}_`;
  if (question.text) return `PTS? ${question.text}_`;
  if (question.disputed === null) return 'PTS?';
  const truth = placementIn(rules, card, dice, question.box);
  return `${question.disputed}? NOT ${truth?.points}?`;
}

export function showTurn({ calculator, run }: Machine, house: House): Machine {
  const position = readPosition(calculator, house.rules);
  const lower = openBoxes(house.rules, position.card).filter((box) => !isUpper(box));
  const alpha = position.dice.join('') + lower.map((box) => letterOf(box, house.letters)).join('');
  const naming = run.question?.kind === 'name';
  return {
    calculator: {
      ...withUpperFlags(calculator, position),
      running: true,
      alpha,
      alphaMode: naming,
      shift: naming && calculator.shift,
      message: run.question ? questionText(run.question, house, position) : alpha,
    },
    run,
  };
}

export function showTotal({ calculator }: Machine, { rules }: House): Machine {
  const position = readPosition(calculator, rules);
  const points = total(rules, position.card);
  const alpha = `${points} PTS`;
  const stacked = push(withUpperFlags(calculator, position), fromNumber(points));
  return {
    calculator: { ...stacked, running: false, alpha, alphaMode: false, message: alpha },
    run: { ...IDLE, stage: 'over' },
  };
}
