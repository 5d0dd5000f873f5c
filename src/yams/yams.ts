/**
 * "YAMS" as a state machine on the registers. A turn ends when a box is filled, and `firstThrow`
 * throws for the next. Between the two, a match may swap in another seat's card.
 */
import { EMPTY_CARD } from '../game/card.ts';
import { DIE_NUMBERS } from '../game/dice.ts';
import type { KeyName } from '../hp41/keys.ts';
import type { Calculator } from '../hp41/state.ts';
import { askForName, pressWhileAsked, pressWhileChoosing } from './choosing.ts';
import { answerWhichDie, pressWithRealDice } from './entering.ts';
import { seedFairDice } from './generator.ts';
import { BLANK, type Config, type Machine, type Reaction, type SeatConfig } from './machine.ts';
import { loadCard, sizeFault, throwsLeft, withThrowsLeft } from './registers.ts';
import { pressWhileThrowing, spendThrow } from './throwing.ts';

export function prepareGame(calculator: Calculator, { rules, dice }: Config): Machine {
  const fault = sizeFault(calculator, rules);
  if (fault) throw fault;
  const fresh = { calculator: loadCard(calculator, rules, EMPTY_CARD), scratch: BLANK };
  return dice === 'original' ? fresh : seedFairDice(fresh);
}

/** Real dice are taken for the last throw, which is the only one that has to be entered. */
export function firstThrow(machine: Machine, config: SeatConfig): Reaction {
  const calculator =
    config.dice === 'real' ? withThrowsLeft(machine.calculator, 1) : machine.calculator;
  return spendThrow({ ...machine, calculator }, config, DIE_NUMBERS);
}

export function react(machine: Machine, config: SeatConfig, key: KeyName): Reaction {
  const { question } = machine.scratch;
  if (question?.kind === 'die') return answerWhichDie(machine, key);
  if (question) return pressWhileAsked(machine, config, question, key);
  const entry = config.dice === 'real' && pressWithRealDice(machine, config, key);
  if (entry) return entry;
  if (key === 'ALPHA') return askForName(machine);
  return throwsLeft(machine.calculator) > 0
    ? pressWhileThrowing(machine, config, key)
    : pressWhileChoosing(machine, config, key);
}
