/**
 * How a chosen box gets its points. The dice give them, unless the player states them: on honour,
 * or for real dice whose faces were not entered.
 */
import { fill, placementIn, voidedBy } from '../game/card.ts';
import {
  leavesExtraInDoubt,
  payablePoints,
  possiblePoints,
  throwsBehind,
  type Claim,
} from '../game/claims.ts';
import { areThrown, type Dice } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { boxById, type Box, type Rules } from '../game/rules.ts';
import { isDigit, type KeyName } from '../hp41/keys.ts';
import { keyBearing } from './letters.ts';
import {
  changeScratch,
  refuseKey,
  typeIntoAnswer,
  withScratch,
  type Config,
  type Filled,
  type FiveAlikeQuestion,
  type Machine,
  type PointsQuestion,
  type Reaction,
} from './machine.ts';
import { loadCard, readCard, readDice, readPosition } from './registers.ts';

export const [YES, NO] = [keyBearing('Y'), keyBearing('N')];

/** Fills an open box with what the dice score there, or else with the points in `stated`. */
function fillBox(
  machine: Machine,
  rules: Rules,
  box: Box,
  dice: Dice,
  stated: Partial<Pick<Filled, 'points' | 'claim'>> = {},
): Reaction {
  const card = readCard(machine.calculator, rules);
  const earned = placementIn(rules, card, dice, box.id)?.points ?? 0;
  const placement = { box, points: stated.points ?? earned };
  const calculator = loadCard(machine.calculator, rules, fill(rules, card, dice, placement));
  const voided = voidedBy(rules, card, placement);
  return {
    machine: withScratch({ ...machine, calculator }, { question: null }),
    facts: [{ kind: 'filled', box: box.id, points: earned, earned, voided, ...stated }],
  };
}

/** Fills an open box, or asks for its points. */
export function scoreBox(machine: Machine, { rules, honour }: Config, box: Box): Reaction {
  const dice = readDice(machine.calculator);
  if (areThrown(dice) && !honour) return fillBox(machine, rules, box, dice);
  return changeScratch(machine, {
    question: { kind: 'points', box: box.id, text: '', disputed: null },
  });
}

/** What the page offers as answers to `PTS?`. */
export const pointsToOffer = (rules: Rules, { card, dice }: Position, box: Box): number[] =>
  areThrown(dice) ? possiblePoints(rules, box) : payablePoints(rules, card, box);

/** Fills a box from a claim. All throws that fit it give the same card, so the first is used. */
function takeClaim(machine: Machine, rules: Rules, box: Box, claim: Claim): Reaction {
  const card = readCard(machine.calculator, rules);
  const { points, isFiveAlike } = claim;
  if (isFiveAlike === undefined && leavesExtraInDoubt(rules, card, box, points)) {
    const question = { kind: 'fiveAlike', text: '', box: box.id, points } as const;
    return changeScratch(machine, { question });
  }
  const [dice] = throwsBehind(rules, card, box, claim);
  if (!dice) return refuseKey(machine, { code: 'impossiblePoints', points, box });
  return fillBox(machine, rules, box, dice, { claim });
}

export function answerPoints(
  machine: Machine,
  { rules }: Config,
  question: PointsQuestion,
  key: KeyName,
): Reaction {
  if (isDigit(key)) return typeIntoAnswer(machine, question, key);
  const points = question.text ? Number(question.text) : question.disputed;
  // On a computer's keyboard, people end a number with Enter.
  const confirms = key === 'R/S' || key === 'ENTER';
  if (!confirms || points === null) return refuseKey(machine, { code: 'pointsWanted' });
  const [box, blank] = [boxById(rules, question.box), { ...question, text: '' }];
  const cleared = withScratch(machine, { question: blank });
  const { card, dice } = readPosition(machine.calculator, rules);
  if (!areThrown(dice)) return takeClaim(cleared, rules, box, { points });

  if (!possiblePoints(rules, box).includes(points))
    return refuseKey(cleared, { code: 'impossiblePoints', points, box });
  const isDoubtful =
    question.disputed === null && points !== placementIn(rules, card, dice, box.id)?.points;
  if (isDoubtful) return changeScratch(machine, { question: { ...blank, disputed: points } });
  return fillBox(machine, rules, box, dice, { points });
}

export function answerFiveAlike(
  machine: Machine,
  { rules }: Config,
  { box, points }: FiveAlikeQuestion,
  key: KeyName,
): Reaction {
  if (key !== YES && key !== NO) return refuseKey(machine, { code: 'yesOrNoWanted' });
  return takeClaim(machine, rules, boxById(rules, box), { points, isFiveAlike: key === YES });
}
