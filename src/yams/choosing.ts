/** Choosing a box: by its key or by its name, and with honour scoring its points. */
import { canHold, fill, placementIn, voidedBy, type Card } from '../game/card.ts';
import { areThrown } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import type { Box, BoxId, Placement, Rules } from '../game/rules.ts';
import { alphaCharacter, isDigit, type KeyName } from '../hp41/keys.ts';
import { boxesNamed } from './boxWords.ts';
import { boxOnKey } from './letters.ts';
import {
  changeScratch,
  refuseKey,
  withScratch,
  type BoxQuestion,
  type Config,
  type Machine,
  type NameQuestion,
  type PointsQuestion,
  type Reaction,
} from './machine.ts';
import type { Refusal } from './refusal.ts';
import { loadCard, readCard, readPosition, throwsLeft } from './registers.ts';
import { stopThrowing } from './throwing.ts';

const LONGEST = { name: 24, points: 3 };

const typing = (machine: Machine, question: BoxQuestion, character: string): Reaction =>
  changeScratch(machine, {
    question: { ...question, text: (question.text + character).slice(0, LONGEST[question.kind]) },
  });

function offerFor({ calculator }: Machine, { rules }: Config, id: BoxId): Placement | undefined {
  const { card, dice } = readPosition(calculator, rules);
  return placementIn(rules, card, dice, id);
}

function score(machine: Machine, { rules }: Config, offer: Placement, points: number): Reaction {
  const { card, dice } = readPosition(machine.calculator, rules);
  const placement = { box: offer.box, points };
  const calculator = loadCard(machine.calculator, rules, fill(rules, card, dice, placement));
  const voided = voidedBy(rules, card, placement);
  return {
    machine: withScratch({ ...machine, calculator }, { question: null }),
    facts: [{ kind: 'filled', box: offer.box.id, points, earned: offer.points, voided }],
  };
}

const closedBox = ({ scores }: Card, box: Box): Refusal => ({
  code: box.id in scores ? 'boxFilled' : 'closedToJoker',
  box,
});

export function whyClosed(rules: Rules, { card, dice }: Position, box: Box): Refusal | null {
  if (!areThrown(dice)) return { code: 'facesWanted' };
  return placementIn(rules, card, dice, box.id) ? null : closedBox(card, box);
}

function choose(machine: Machine, config: Config, box: Box): Reaction {
  const offer = offerFor(machine, config, box.id);
  if (!offer) return refuseKey(machine, closedBox(readCard(machine.calculator, config.rules), box));
  // Naming a box is plain enough to need no R/S before it.
  const stood = throwsLeft(machine.calculator) > 0 ? stopThrowing(machine) : { machine, facts: [] };
  const chosen = config.honour
    ? changeScratch(stood.machine, {
        question: { kind: 'points', box: box.id, text: '', disputed: null },
      })
    : score(stood.machine, config, offer, offer.points);
  return { ...chosen, facts: [...stood.facts, ...chosen.facts] };
}

function answerName(
  machine: Machine,
  config: Config,
  question: NameQuestion,
  key: KeyName,
): Reaction {
  if (key !== 'ALPHA') {
    const shifted = key === 'SHIFT' && !question.shifted;
    return typing(machine, { ...question, shifted }, alphaCharacter(key, question.shifted) ?? '');
  }
  const typed = question.text;
  const closed = withScratch(machine, { question: null });
  if (!typed.trim()) return { machine: closed, facts: [] };
  const [box, ...others] = boxesNamed(config.rules, typed);
  if (!box) return refuseKey(closed, { code: 'unknownName', typed });
  if (others.length === 0) return choose(closed, config, box);
  return refuseKey(closed, { code: 'ambiguousName', typed, boxes: [...others, box] });
}

function answerPoints(
  machine: Machine,
  config: Config,
  question: PointsQuestion,
  key: KeyName,
): Reaction {
  if (isDigit(key)) return typing(machine, question, key);
  const points = question.text ? Number(question.text) : question.disputed;
  const offer = offerFor(machine, config, question.box);
  if (key !== 'R/S' || points === null || !offer)
    return refuseKey(machine, { code: 'pointsWanted' });
  const blank = { ...question, text: '' };
  if (!canHold(config.rules, offer.box, points)) {
    const cleared = withScratch(machine, { question: blank });
    return refuseKey(cleared, { code: 'impossiblePoints', points, box: offer.box });
  }
  const isDoubtful = points !== offer.points && question.disputed === null;
  if (isDoubtful) return changeScratch(machine, { question: { ...blank, disputed: points } });
  return score(machine, config, offer, points);
}

export const askForName = (machine: Machine): Reaction =>
  changeScratch(machine, { question: { kind: 'name', text: '', shifted: false } });

export function pressWhileAsked(
  machine: Machine,
  config: Config,
  question: BoxQuestion,
  key: KeyName,
): Reaction {
  if (key === 'BACK') {
    const shorter = { ...question, text: question.text.slice(0, -1) };
    return changeScratch(machine, { question: question.text ? shorter : null });
  }
  return question.kind === 'name'
    ? answerName(machine, config, question, key)
    : answerPoints(machine, config, question, key);
}

export function pressWhileChoosing(machine: Machine, config: Config, key: KeyName): Reaction {
  if (key === 'ENTER' || key === 'R/S') return refuseKey(machine, { code: 'noThrowsLeft' });
  const box = boxOnKey(config, key);
  return box ? choose(machine, config, box) : refuseKey(machine, { code: 'keyHasNoUse' });
}
