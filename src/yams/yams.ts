/**
 * "YAMS" as a state machine on the registers. A turn ends when a box is filled, and `firstThrow`
 * throws for the next. Between the two, a match may swap in another seat's card.
 */
import { EMPTY_CARD } from '../game/card.ts';
import { areThrown, DIE_NUMBERS } from '../game/dice.ts';
import { store } from '../hp41/calculator.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Calculator } from '../hp41/state.ts';
import type { Value } from '../hp41/value.ts';
import {
  answerName,
  answerWhichBox,
  askForName,
  pressWhileChoosing,
  pressWithoutFaces,
} from './choosing.ts';
import { answerWhichDie, pressWithRealDice } from './entering.ts';
import { seedFairDice, seedIn } from './generator.ts';
import { SEED } from './layout.ts';
import {
  BLANK,
  changeScratch,
  type Config,
  type Machine,
  type Question,
  type Reaction,
  type SeatConfig,
} from './machine.ts';
import { answerFiveAlike, answerPoints } from './points.ts';
import { loadCard, readDice, sizeFault, throwsLeft, withThrowsLeft } from './registers.ts';
import { pressWhileThrowing, spendThrow } from './throwing.ts';

/**
 * Sets up the registers for a new game. The original dice keep their seed in R00. Other dice change
 * R00 only if no `seed` is given: then they take theirs from it, and leave a new one there.
 */
export function prepareGame(before: Calculator, { rules, dice }: Config, seed?: Value): Machine {
  const fault = sizeFault(before, rules);
  if (fault) throw fault;
  const calculator = loadCard(before, rules, EMPTY_CARD);
  if (dice === 'original')
    return { calculator: store(calculator, SEED, seed ?? seedIn(before)), scratch: BLANK };
  const { fair, next } = seedFairDice(seed ?? seedIn(before));
  return {
    calculator: seed === undefined ? store(calculator, SEED, next) : calculator,
    scratch: { ...BLANK, fair },
  };
}

/** Real dice count as the turn's last throw, since that is the only one that must be entered. */
export function firstThrow(machine: Machine, config: SeatConfig): Reaction {
  const calculator =
    config.dice === 'real' ? withThrowsLeft(machine.calculator, 1) : machine.calculator;
  return spendThrow({ ...machine, calculator }, config, DIE_NUMBERS);
}

function answer(machine: Machine, config: Config, question: Question, key: KeyName): Reaction {
  if (key === 'BACK') {
    const shorter = question.text ? { ...question, text: question.text.slice(0, -1) } : null;
    return changeScratch(machine, { question: shorter });
  }
  switch (question.kind) {
    case 'die':
      return answerWhichDie(machine, key);
    case 'box':
      return answerWhichBox(machine, config, key);
    case 'name':
      return answerName(machine, config, question, key);
    case 'points':
      return answerPoints(machine, config, question, key);
    case 'fiveAlike':
      return answerFiveAlike(machine, config, question, key);
  }
}

export function react(machine: Machine, config: SeatConfig, key: KeyName): Reaction {
  const { question } = machine.scratch;
  if (question) return answer(machine, config, question, key);
  const entry = config.dice === 'real' && pressWithRealDice(machine, key);
  if (entry) return entry;
  if (key === 'ALPHA') return askForName(machine);
  if (!areThrown(readDice(machine.calculator))) return pressWithoutFaces(machine, config, key);
  return throwsLeft(machine.calculator) > 0
    ? pressWhileThrowing(machine, config, key)
    : pressWhileChoosing(machine, config, key);
}
