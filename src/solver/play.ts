import { EMPTY_CARD, fill, placementIn, type Card } from '../game/card.ts';
import { DICE_COUNT, THROWS_PER_TURN, type Dice } from '../game/dice.ts';
import { turnsOf, type Rules } from '../game/rules.ts';
import type { Strategy } from './players.ts';

type ThrowDie = () => number;

function completed(kept: Dice, throwDie: ThrowDie): Dice {
  const dice = [...kept];
  while (dice.length < DICE_COUNT) dice.push(throwDie());
  return dice;
}

/** The game's own code does the scoring, so a simulation is also a check on the solver's model. */
function playTurn(rules: Rules, card: Card, strategy: Strategy, throwDie: ThrowDie): Card {
  const turn = strategy(card);
  let dice = completed([], throwDie);
  for (let throwsLeft = THROWS_PER_TURN - 1; ; throwsLeft--) {
    const move = turn.rate(dice, throwsLeft)[0]!;
    if ('box' in move) {
      const placement = placementIn(rules, card, dice, move.box)!;
      return fill(rules, card, dice, placement);
    }
    dice = completed(move.keep, throwDie);
  }
}

export function playGame(rules: Rules, strategy: Strategy, throwDie: ThrowDie): Card {
  let card = EMPTY_CARD;
  for (let turn = 0; turn < turnsOf(rules); turn++)
    card = playTurn(rules, card, strategy, throwDie);
  return card;
}
