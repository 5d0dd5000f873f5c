/** Choosing a box, by its key or by its name. */
import { placementIn } from '../game/card.ts';
import { areThrown } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import type { Box, Rules } from '../game/rules.ts';
import { alphaCharacter, type KeyName } from '../hp41/keys.ts';
import { boxesNamed } from './boxWords.ts';
import { boxOnKey } from './letters.ts';
import {
  changeScratch,
  refuseKey,
  typeIntoAnswer,
  withScratch,
  type Config,
  type Machine,
  type NameQuestion,
  type Reaction,
} from './machine.ts';
import { scoreBox } from './points.ts';
import type { Refusal } from './refusal.ts';
import { readPosition } from './registers.ts';
import { stopThrowing } from './throwing.ts';

/** Why the dice cannot go in this box, or null. Real dice without faces may go in any open box. */
export function whyClosed(rules: Rules, { card, dice }: Position, box: Box): Refusal | null {
  if (box.id in card.scores) return { code: 'boxFilled', box };
  if (!areThrown(dice) || placementIn(rules, card, dice, box.id)) return null;
  return { code: 'closedToJoker', box };
}

function choose(machine: Machine, config: Config, box: Box): Reaction {
  const position = readPosition(machine.calculator, config.rules);
  const refusal = whyClosed(config.rules, position, box);
  if (refusal) return refuseKey(machine, refusal);
  if (position.throwsLeft === 0 || !areThrown(position.dice)) return scoreBox(machine, config, box);
  // A box that is named while throws are left needs no R/S first: the throwing stops here.
  const stood = stopThrowing(machine);
  const scored = scoreBox(stood.machine, config, box);
  return { ...scored, facts: [...stood.facts, ...scored.facts] };
}

function chooseByKey(machine: Machine, config: Config, key: KeyName, otherwise: Refusal): Reaction {
  const box = boxOnKey(config, key);
  return box ? choose(machine, config, box) : refuseKey(machine, otherwise);
}

export const askForName = (machine: Machine): Reaction =>
  changeScratch(machine, { question: { kind: 'name', text: '', shifted: false } });

export function answerName(
  machine: Machine,
  config: Config,
  question: NameQuestion,
  key: KeyName,
): Reaction {
  if (key !== 'ALPHA') {
    const shifted = key === 'SHIFT' && !question.shifted;
    const character = alphaCharacter(key, question.shifted) ?? '';
    return typeIntoAnswer(machine, { ...question, shifted }, character);
  }
  const typed = question.text;
  const closed = withScratch(machine, { question: null });
  if (!typed.trim()) return { machine: closed, facts: [] };
  const [box, ...others] = boxesNamed(config.rules, typed);
  if (!box) return refuseKey(closed, { code: 'unknownName', typed });
  if (others.length === 0) return choose(closed, config, box);
  return refuseKey(closed, { code: 'ambiguousName', typed, boxes: [...others, box] });
}

export function pressWhileChoosing(machine: Machine, config: Config, key: KeyName): Reaction {
  if (key === 'ENTER' || key === 'R/S') return refuseKey(machine, { code: 'noThrowsLeft' });
  return chooseByKey(machine, config, key, { code: 'keyHasNoUse' });
}

/** The keys 1 to 6 enter the faces of real dice, so an upper box is chosen by R/S and its key. */
export function pressWithoutFaces(machine: Machine, config: Config, key: KeyName): Reaction {
  if (key === 'R/S') return changeScratch(machine, { question: { kind: 'box', text: '' } });
  return chooseByKey(machine, config, key, { code: 'facesOrBoxWanted' });
}

export function answerWhichBox(machine: Machine, config: Config, key: KeyName): Reaction {
  if (key === 'ALPHA') return askForName(machine);
  return chooseByKey(machine, config, key, { code: 'boxWanted' });
}
