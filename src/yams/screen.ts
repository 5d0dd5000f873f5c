/** What the game shows on the calculator. It is never stored, but computed from the registers. */
import { openBoxes, placementIn, total, type Card } from '../game/card.ts';
import type { Position } from '../game/move.ts';
import { isLower, UPPER_BOXES, type Rules } from '../game/rules.ts';
import { push } from '../hp41/calculator.ts';
import { FLAGS, withFlag } from '../hp41/flags.ts';
import type { Calculator } from '../hp41/state.ts';
import { letterOf } from './letters.ts';
import type { Config, Machine, Question } from './machine.ts';
import { readCard, readPosition } from './registers.ts';

/**
 * The flags that show Ones to Sixes as open. Flags 5 and 6 have no annunciator, so 0 and USER
 * serve.
 */
export const UPPER_FLAGS: readonly number[] = [1, 2, 3, 4, 0, FLAGS.user];

/** How many boxes' letters fit in the display after the five dice. */
export const MOST_LETTERS = 7;

function withUpperFlags(calculator: Calculator, card: Card): Calculator {
  return UPPER_BOXES.reduce(
    (lit, box, index) => withFlag(lit, UPPER_FLAGS[index] ?? 0, !(box.id in card.scores)),
    calculator,
  );
}

function questionText(question: Question, rules: Rules, { card, dice }: Position): string {
  if (question.kind === 'die') return 'DIE? _';
  if (question.kind === 'box') return 'BOX? _';
  if (question.kind === 'fiveAlike') return '5 ALIKE? Y/N';
  if (question.kind === 'name') return `${question.text}_`;
  if (question.text) return `PTS? ${question.text}_`;
  if (question.disputed === null) return 'PTS?';
  const truth = placementIn(rules, card, dice, question.box);
  return `${question.disputed}? NOT ${truth?.points}?`;
}

/** The calculator as it looks while the program waits for a key. */
export function showingTurn(
  { calculator, scratch }: Machine,
  { rules, letters }: Config,
): Calculator {
  const { question } = scratch;
  const position = readPosition(calculator, rules);
  const lower = openBoxes(rules, position.card).filter(isLower).slice(0, MOST_LETTERS);
  const alpha =
    position.dice.map((face) => face || '_').join('') +
    lower.map((box) => letterOf(box, letters)).join('');
  return {
    ...withUpperFlags(calculator, position.card),
    alpha,
    alphaMode: question?.kind === 'name',
    shift: question?.kind === 'name' && question.shifted,
    message: question ? questionText(question, rules, position) : alpha,
  };
}

/** The calculator as the program leaves it, with the total in X and in ALPHA. */
export function showingTotal(calculator: Calculator, rules: Rules): Calculator {
  const card = readCard(calculator, rules);
  const points = total(rules, card);
  const alpha = `${points} PTS`;
  return { ...push(withUpperFlags(calculator, card), points), alpha, message: alpha };
}
