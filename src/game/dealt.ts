/** Plays a whole card from a list of choices, on dice that were all dealt beforehand. */
import { EMPTY_CARD, fill, placements, type Card } from './card.ts';
import { THROWS_PER_TURN, type Dice } from './dice.ts';
import type { Decision, Position } from './move.ts';
import type { BoxId, Rules } from './rules.ts';

/** For each turn, and each of its throws, the face that every die shows if it is thrown then. */
export type Dealt = readonly (readonly Dice[])[];

/**
 * A box to fill, by its row on the card from 0, or the dice to throw again, by their numbers. A
 * `Move` names only faces, which is not enough here: two equal dice are dealt different faces next.
 */
export type Choice = { readonly row: number } | { readonly dieNumbers: readonly number[] };

export const choiceOfBox = ({ boxes }: Rules, box: BoxId): Choice => ({
  row: boxes.findIndex(({ id }) => id === box),
});

export interface PlayedCard {
  readonly choices: readonly Choice[];
  /** One for each choice. */
  readonly decisions: readonly Decision[];
  /** Each turn's box, and the card as that turn left it. */
  readonly turns: readonly { readonly box: BoxId; readonly card: Card }[];
}

type Chooser = (position: Position, choicesMade: number) => Choice | undefined;

/** Plays every turn with the choices of `choose`. Null if one is missing or against the rules. */
export function playDealt(rules: Rules, dealt: Dealt, choose: Chooser): PlayedCard | null {
  const choices: Choice[] = [];
  const decisions: Decision[] = [];
  const turns: { box: BoxId; card: Card }[] = [];

  function playTurn(card: Card, throws: readonly Dice[]): boolean {
    let thrownAgain: readonly number[] = [];
    let dice = throws[0] ?? [];
    for (const [index, faces] of throws.entries()) {
      dice = dice.map((face, at) => (thrownAgain.includes(at + 1) ? (faces[at] ?? face) : face));
      const position = { card, dice, throwsLeft: THROWS_PER_TURN - 1 - index };
      const choice = choose(position, choices.length);
      if (!choice) return false;
      choices.push(choice);
      if ('row' in choice) {
        const placement = placements(rules, card, dice).find(
          ({ box }) => box === rules.boxes[choice.row],
        );
        if (!placement) return false;
        decisions.push({ position, move: { box: placement.box.id } });
        turns.push({ box: placement.box.id, card: fill(rules, card, dice, placement) });
        return true;
      }
      thrownAgain = choice.dieNumbers;
      const keep = dice.filter((_, at) => !thrownAgain.includes(at + 1)).sort();
      decisions.push({ position, move: { keep } });
    }
    return false;
  }

  const isWhole = dealt.every((throws) => playTurn(turns.at(-1)?.card ?? EMPTY_CARD, throws));
  return isWhole ? { choices, decisions, turns } : null;
}

/** The card after so many turns, or else at the end. */
export const cardAfter = ({ turns }: PlayedCard, played = turns.length): Card =>
  turns[played - 1]?.card ?? EMPTY_CARD;
