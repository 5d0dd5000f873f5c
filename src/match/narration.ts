/** Moves, and the chapters of a recording, in words. */
import { total } from '../game/card.ts';
import { countOf, type Dice } from '../game/dice.ts';
import type { Move } from '../game/move.ts';
import { boxById, type Rules } from '../game/rules.ts';
import type { KeyName } from '../hp41/keys.ts';
import { plainNumber } from '../hp41/numberText.ts';
import { diceNamed, listed } from './guide.ts';
import type { Chapter } from './history.ts';
import { seatOf } from './table.ts';

const NUMBERS = ['', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Faces are spelled out, so that they are not taken for the keys 1 to 5, which are positions. */
const facesNamed = (dice: Dice): string =>
  listed(
    [...new Set(dice)].map((face) => {
      const count = countOf(dice, face);
      const plural = `${NUMBERS[face]}${face === 6 ? 'es' : 's'}`;
      return count === 1 ? `a ${NUMBERS[face]}` : `${NUMBERS[count]} ${plural}`;
    }),
  );

export function moveInWords(rules: Rules, move: Move): string {
  if ('box' in move) return `score ${boxById(rules, move.box)?.name}`;
  return move.keep.length > 0 ? `keep ${facesNamed(move.keep)}` : 'throw all five';
}

export const keysOf = ({ frames }: Chapter): KeyName[] => frames.flatMap(({ key }) => key ?? []);

function describeMove({ after, decision, frames }: Chapter, seat: number): string {
  if (!decision || !after.game) return '';
  if ('keep' in decision.move) {
    const { keep } = decision.move;
    const thrown = frames.at(-1)?.cues.find((cue) => cue.kind === 'throw')?.positions ?? [];
    if (keep.length === 0) return 'Throw all five again.';
    return `Keep ${facesNamed(keep)}, and throw ${diceNamed(thrown)} again.`;
  }
  const { rules } = after.game.setup;
  const { box } = decision.move;
  const card = after.game.players[seat]?.card ?? decision.position.card;
  const name = boxById(rules, box)?.name;
  const points = card.scores[box];
  const scored = points ? `${points} in ${name}` : `${name} takes a zero`;
  return `${scored}, for a total of ${total(rules, card)}.`;
}

export function narrate(chapter: Chapter): string {
  const { before, after, decision } = chapter;
  if (!after.game) return 'The keys work the calculator. No game has started.';
  if (!decision || !before.game) {
    const begins = after.game.log.events.length === 0 && after.calculator.running;
    const seed = plainNumber(after.game.log.seed);
    return begins ? `With ${seed} in R00, XEQ "YAMS" throws the first dice.` : 'The last keys.';
  }
  const who = before.game.players.length > 1 ? `${seatOf(before.game)?.name}: ` : '';
  return who + describeMove(chapter, before.game.seat);
}
