/** The table in words: what to press next, which keys mean something, and what a listener hears. */
import { openBoxes, placementIn, placements } from '../game/card.ts';
import { POSITIONS, THROWS_PER_TURN } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { boxById, TURNS } from '../game/rules.ts';
import { displayText } from '../hp41/display.ts';
import type { KeyName } from '../hp41/keys.ts';
import { digitKeys, keyOf } from '../yams/letters.ts';
import type { Question } from '../yams/machine.ts';
import { findFault } from '../yams/registers.ts';
import { dailyDate } from './daily.ts';
import { isComputersTurn, positionOf, seatOf, statusOf, type Game, type Table } from './table.ts';
import { standings } from './turns.ts';

export const listed = (items: readonly (string | number)[]): string =>
  items.join(', ').replace(/, (?=[^,]*$)/, ' and ');

export const diceNamed = (positions: readonly number[]): string =>
  `${positions.length === 1 ? 'die' : 'dice'} ${listed(positions.toSorted())}`;

function outcome(game: Game): string {
  const winners = standings(game).filter(({ rank }) => rank === 1);
  const points = `${winners[0]?.score} points`;
  if (game.players.length === 1) return `Game over: ${points}.`;
  const names = listed(winners.map(({ name }) => name));
  return winners.length > 1 ? `${names} tie on ${points}.` : `First place: ${names}, ${points}.`;
}

function answering(question: Question, { setup }: Game, { card, dice }: Position): string {
  if (question.kind === 'name') return 'Type the name of a box, then press ALPHA.';
  const truth = placementIn(setup.rules, card, dice, question.box);
  return question.disputed === null
    ? `Key in your points for ${truth?.box.name}, then R/S. ← goes back.`
    : `These dice score ${truth?.points}. Key that in, or press R/S to insist on ${question.disputed}.`;
}

/** What led to this turn, for as long as it is news. */
function news({ setup, players, lastFilled }: Game, { dice }: Position): string {
  const stuck = players[0]?.exclusions.includes('stuck-seed') && dice.every((face) => face === 1);
  if (stuck) return 'This seed throws only ones. ';
  if (!lastFilled) return '';
  const points = players[lastFilled.seat]?.card.scores[lastFilled.box];
  const box = boxById(setup.rules, lastFilled.box);
  return `${setup.seats[lastFilled.seat]?.name} scored ${points} in ${box?.name}. `;
}

function playing({ run }: Table, game: Game, position: Position, byArrows: boolean): string {
  const { rules } = game.setup;
  if (run.question) return answering(run.question, game, position);
  if (run.marks.length > 0) {
    const rest = run.marks.length < POSITIONS.length ? ' The others stay.' : '';
    return `Press Throw (ENTER↑) to roll ${diceNamed(run.marks)} again.${rest}`;
  }
  if (position.throwsLeft > 0) {
    const opening = position.throwsLeft === THROWS_PER_TURN - 1 ? news(game, position) : '';
    return `${opening}Pick the dice to throw again (keys 1 to 5), or stop and score (R/S).`;
  }
  const allowed = placements(rules, position.card, position.dice);
  return allowed.length < openBoxes(rules, position.card).length
    ? `A joker: it must go in ${allowed.length > 1 ? 'a lit box' : allowed[0]?.box.name}.`
    : `Choose a box on the scorecard, ${byArrows ? 'with ↑, ↓ and Enter' : 'or press its lit key'}.`;
}

/** `byArrows` is for a keyboard whose letters are commands, and so cannot choose a box. */
export function helpLine(table: Table, byArrows = false): string {
  const { calculator, game } = table;
  if (!calculator.on) return 'The calculator is off. Press ON, at its top left, to switch it on.';
  if (!game) return 'Press Play to throw the dice. Until then, it is a calculator.';
  if (statusOf(table) === 'over') return `${outcome(game)} R/S plays again.`;
  const position = positionOf(table);
  if (!position) return findFault(calculator, game.setup.rules)?.reason ?? '';
  if (!calculator.running) return 'The game is suspended, and the keys calculate. R/S resumes it.';
  if (isComputersTurn(table)) return `${news(game, position)}${seatOf(game)?.name} is playing.`;
  return playing(table, game, position, byArrows);
}

export function liveKeys(table: Table): KeyName[] {
  const { calculator, game, run } = table;
  const position = positionOf(table);
  if (!calculator.on) return ['ON'];
  if (!game || isComputersTurn(table)) return [];
  if (!calculator.running || !position) return ['R/S'];
  if (run.question?.kind === 'name') return ['ALPHA', 'BACK'];
  if (run.question) return [...digitKeys(1234567890), 'R/S', 'BACK'];
  if (position.throwsLeft > 0) {
    const withMarks: KeyName[] = run.marks.length > 0 ? ['ENTER', 'BACK'] : [];
    return [...POSITIONS.flatMap(digitKeys), 'R/S', ...withMarks];
  }
  const { rules, letters } = game.setup;
  return placements(rules, position.card, position.dice).map(({ box }) => keyOf(box, letters));
}

export function progressLine(table: Table): string {
  const { game } = table;
  const position = positionOf(table);
  if (!game || !position) return game && statusOf(table) === 'over' ? 'Game over' : '';
  const turn = TURNS + 1 - openBoxes(game.setup.rules, position.card).length;
  const number = THROWS_PER_TURN - position.throwsLeft;
  return [
    ...(dailyDate(game.log) ? ['Daily game'] : []),
    ...(game.players.length > 1 ? [seatOf(game)?.name] : []),
    `Turn ${Math.min(turn, TURNS)} of ${TURNS}`,
    position.throwsLeft > 0 ? `Throw ${number} of ${THROWS_PER_TURN}` : 'No throws left',
  ].join(' · ');
}

/** The display and annunciators for a screen reader. */
export function spokenDisplay(table: Table): string {
  const { calculator, game, run } = table;
  const position = positionOf(table);
  if (!calculator.on) return 'Off';
  if (!game || !position || !calculator.running || run.question) {
    return displayText(calculator).replaceAll('_', '').trim() || 'Blank';
  }
  const open = openBoxes(game.setup.rules, position.card).map(({ name }) => name);
  return `Dice ${position.dice.join(', ')}. ${progressLine(table)}. Open: ${listed(open)}.`;
}
