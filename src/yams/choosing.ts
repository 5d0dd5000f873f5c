/** The keys while a box is chosen: by its key or by its name, and with honour scoring its points. */
import { canHold, fill, placementIn } from '../game/card.ts';
import type { Box, Placement } from '../game/rules.ts';
import { tone } from '../hp41/cues.ts';
import { alphaCharacter, type KeyName } from '../hp41/keys.ts';
import { boxesNamed, digitKeys, keyOf } from './letters.ts';
import { ignore, withRun } from './machine.ts';
import type { House, Machine, Outcome, Question } from './machine.ts';
import { loadCard, readPosition } from './registers.ts';
import { BUSY } from './throwing.ts';

const LONGEST = { name: 24, points: 3 };

function refuse(machine: Machine, reason: string): Outcome {
  return { machine, cues: [...ignore(machine, reason).cues, ...tone(machine.calculator, 0)] };
}

const asking = (machine: Machine, question: Question | null): Outcome => ({
  machine: withRun(machine, { question }),
  cues: [],
});

const typing = (machine: Machine, question: Question, character: string): Outcome =>
  asking(machine, {
    ...question,
    text: (question.text + character).slice(0, LONGEST[question.kind]),
  });

function offerFor(machine: Machine, { rules }: House, id: string): Placement | undefined {
  const { card, dice } = readPosition(machine.calculator, rules);
  return placementIn(rules, card, dice, id);
}

function score(
  { calculator, run }: Machine,
  { rules, letters }: House,
  placement: Placement,
): Outcome {
  const { card, dice } = readPosition(calculator, rules);
  const filled = loadCard(calculator, rules, fill(rules, card, dice, placement));
  return {
    machine: { calculator: filled, run: { ...run, question: null } },
    cues: [],
    move: { box: placement.box.id },
    keys: [keyOf(placement.box, letters)],
  };
}

function choose(machine: Machine, house: House, box: Box): Outcome {
  const placement = offerFor(machine, house, box.id);
  if (!placement) {
    const filled = box.id in readPosition(machine.calculator, house.rules).card.scores;
    const why = filled ? 'is already filled' : 'is closed to this joker';
    return refuse(machine, `${box.name} ${why}. Choose another box.`);
  }
  if (!house.honour) return score(machine, house, placement);
  return asking(machine, { kind: 'points', box: box.id, text: '', disputed: null });
}

function answerName(machine: Machine, house: House, question: Question, key: KeyName): Outcome {
  const { calculator, run } = machine;
  if (key !== 'ALPHA') {
    const shift = key === 'SHIFT' && !calculator.shift;
    const character = alphaCharacter(key, calculator.shift) ?? '';
    return typing({ calculator: { ...calculator, shift }, run }, question, character);
  }
  const closed = withRun(machine, { question: null });
  if (!question.text.trim()) return { machine: closed, cues: [] };
  const [box, ...others] = boxesNamed(house.rules, question.text);
  if (!box) return refuse(closed, `No box is called ${question.text}.`);
  if (others.length === 0) return choose(closed, house, box);
  const names = others.map(({ name }) => name).join(', ');
  return refuse(closed, `${question.text} could be ${names} or ${box.name}.`);
}

function answerPoints(
  machine: Machine,
  house: House,
  question: Extract<Question, { kind: 'points' }>,
  key: KeyName,
): Outcome {
  if (/^\d$/.test(key)) return typing(machine, question, key);
  const claimed = question.text ? Number(question.text) : question.disputed;
  const truth = offerFor(machine, house, question.box);
  if (key !== 'R/S' || claimed === null || !truth) {
    return ignore(machine, 'Key in the points, then R/S. ← goes back.');
  }
  const blank = { ...question, text: '' };
  if (!canHold(house.rules, truth.box, claimed)) {
    const cleared = withRun(machine, { question: blank });
    return refuse(cleared, `No throw scores ${claimed} in ${truth.box.name}. Try again.`);
  }
  if (claimed !== truth.points && question.disputed === null) {
    return asking(machine, { ...blank, disputed: claimed });
  }
  const outcome = score(machine, house, { box: truth.box, points: claimed });
  const confirm: KeyName[] = claimed === truth.points ? ['R/S'] : ['R/S', 'R/S'];
  const keys = [keyOf(truth.box, house.letters), ...digitKeys(claimed), ...confirm];
  return { ...outcome, keys, overstated: claimed > truth.points };
}

export function pressWhileChoosing(machine: Machine, house: House, key: KeyName): Outcome {
  const { question } = machine.run;
  if (question && key === 'BACK') {
    return asking(
      machine,
      question.text ? { ...question, text: question.text.slice(0, -1) } : null,
    );
  }
  if (question?.kind === 'name') return answerName(machine, house, question, key);
  if (question?.kind === 'points') return answerPoints(machine, house, question, key);
  if (key === 'ALPHA') return asking(machine, { kind: 'name', text: '' });
  if (key === 'ENTER' || key === 'R/S') return ignore(machine, 'No throws are left. Choose a box.');
  const box = house.rules.boxes.find((candidate) => keyOf(candidate, house.letters) === key);
  return box ? choose(machine, house, box) : ignore(machine, BUSY);
}
