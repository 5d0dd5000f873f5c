import { EMPTY_CARD, fill, placementIn, type Card } from '../game/card.ts';
import { DICE_COUNT, THROWS_PER_TURN, type Dice } from '../game/dice.ts';
import type { Move } from '../game/move.ts';
import { turnsOf, type Rules } from '../game/rules.ts';
import type { Strategy } from './players.ts';

export type ThrowDie = () => number;

function completed(kept: Dice, throwDie: ThrowDie): Dice {
  const dice = [...kept];
  while (dice.length < DICE_COUNT) dice.push(throwDie());
  return dice;
}

/** The game's own code does the scoring, so a simulation is also a check on the solver's model. */
export function playTurn(
  rules: Rules,
  card: Card,
  throwDie: ThrowDie,
  choose: (dice: Dice, throwsLeft: number) => Move,
): Card {
  let dice = completed([], throwDie);
  for (let throwsLeft = THROWS_PER_TURN - 1; ; throwsLeft--) {
    const move = choose(dice, throwsLeft);
    if ('box' in move) return fill(rules, card, dice, placementIn(rules, card, dice, move.box)!);
    dice = completed(move.keep, throwDie);
  }
}

/** A game without rivals. */
export function playGame(rules: Rules, strategy: Strategy, throwDie: ThrowDie): Card {
  let card = EMPTY_CARD;
  for (let turn = 0; turn < turnsOf(rules); turn++) {
    const { rate } = strategy(card, []);
    card = playTurn(rules, card, throwDie, (dice, throwsLeft) => rate(dice, throwsLeft)[0]!);
  }
  return card;
}
