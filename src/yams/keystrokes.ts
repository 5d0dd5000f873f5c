/** The calculator keys for what a player means. Clicks, hints and computer seats all use these. */
import { placementIn } from '../game/card.ts';
import type { Claim } from '../game/claims.ts';
import { areThrown, DIE_NUMBERS } from '../game/dice.ts';
import { diceToThrowFor, type Move } from '../game/move.ts';
import { boxById, type Box } from '../game/rules.ts';
import { keysForCharacter, type KeyName } from '../hp41/keys.ts';
import { keysForNumber } from '../hp41/numberText.ts';
import type { Value } from '../hp41/value.ts';
import { digitKeys, keyOf } from './letters.ts';
import { LABEL, type Config, type YamsFact, type Machine } from './machine.ts';
import { NO, YES } from './points.ts';
import { readDice, readPosition, throwsLeft } from './registers.ts';

export const XEQ_YAMS: readonly KeyName[] = [
  'XEQ',
  'ALPHA',
  ...[...LABEL].flatMap((letter) => keysForCharacter(letter) ?? []),
  'ALPHA',
];

export const keysToSeed = (seed: Value): KeyName[] => [...keysForNumber(seed), 'STO', '0', '0'];

export const keysToCancel = ({ scratch: { question } }: Machine): KeyName[] =>
  question ? Array<KeyName>(question.text.length + 1).fill('BACK') : [];

export function keysToChoose(machine: Machine, config: Config, box: Box): KeyName[] {
  const { calculator } = machine;
  const isChoosing = throwsLeft(calculator) === 0 && areThrown(readDice(calculator));
  const stop: KeyName[] = isChoosing ? [] : ['R/S'];
  return [...keysToCancel(machine), ...stop, keyOf(box, config.letters)];
}

/** Answers `PTS?` with these points, whatever has been typed there. */
export function keysForPoints({ scratch: { question } }: Machine, points: number): KeyName[] {
  return [...Array<KeyName>(question?.text.length ?? 0).fill('BACK'), ...digitKeys(points), 'R/S'];
}

/** A whole turn of real dice that are entered by their points. */
export function keysToClaim({ letters }: Config, box: Box, claim: Claim): KeyName[] {
  const answer = claim.isFiveAlike === undefined ? [] : [claim.isFiveAlike ? YES : NO];
  return ['R/S', keyOf(box, letters), ...digitKeys(claim.points), 'R/S', ...answer];
}

/** The keys that leave just these dice marked. */
export function keysForMarks(machine: Machine, wanted: readonly number[]): KeyName[] {
  const wrong = DIE_NUMBERS.filter(
    (at) => wanted.includes(at) !== machine.scratch.marks.includes(at),
  );
  return [...keysToCancel(machine), ...wrong.flatMap(digitKeys)];
}

/** The keys that make this move from where the program stands, marks included. */
export function keysForMove(machine: Machine, config: Config, move: Move): KeyName[] {
  const { card, dice } = readPosition(machine.calculator, config.rules);
  if ('keep' in move) return [...keysForMarks(machine, diceToThrowFor(dice, move.keep)), 'ENTER'];
  const placement = placementIn(config.rules, card, dice, move.box);
  if (!placement) throw new RangeError(`these dice cannot go in ${move.box}`);
  const answer: KeyName[] = config.honour ? [...digitKeys(placement.points), 'R/S'] : [];
  const { question } = machine.scratch;
  const asked = question?.kind === 'points' && question.box === move.box;
  return asked && String(placement.points).startsWith(question.text)
    ? answer.slice(question.text.length)
    : [...keysToChoose(machine, config, placement.box), ...answer];
}

/** The keys to log for a fact: those that repeat it, without wrong keys or undone marks. */
export function keysToRepeat(fact: YamsFact, config: Config): KeyName[] {
  if (fact.kind === 'kept') return [...fact.marks.flatMap(digitKeys), 'ENTER'];
  if (fact.kind === 'entered') return [...fact.keys];
  if (fact.kind === 'stopped') return ['R/S'];
  if (fact.kind !== 'filled') return [];
  const box = boxById(config.rules, fact.box);
  if (fact.claim) return keysToClaim(config, box, fact.claim);
  const key = keyOf(box, config.letters);
  const insist: KeyName[] = fact.points === fact.earned ? [] : ['R/S'];
  return config.honour ? [key, ...digitKeys(fact.points), 'R/S', ...insist] : [key];
}
