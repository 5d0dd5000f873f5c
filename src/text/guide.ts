/** The desk in words: what to press next, how far the game has come, and what a listener hears. */
import {
  EMPTY_CARD,
  openBoxes,
  placementIn,
  placements,
  voidedIn,
  type Card,
} from '../game/card.ts';
import { areThrown, countOf, DIE_NUMBERS, THROWS_PER_TURN, UNTHROWN } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { boxById, turnsOf, type BoxId, type Rules } from '../game/rules.ts';
import { awaitsKey, runsProgram } from '../hp41/calculator.ts';
import type { Calculator } from '../hp41/state.ts';
import { dailyDate } from '../match/daily.ts';
import {
  cardsOf,
  inProgress,
  isComputersTurn,
  isRunning,
  isTimedOut,
  lcdOf,
  positionOf,
  statusOf,
  type Board,
} from '../match/desk.ts';
import { isExcluded } from '../match/eligibility.ts';
import { nameAt, throwsRealDice, type GameState } from '../match/game.ts';
import { changedRegisters } from '../match/ownRegisters.ts';
import { gameHasKeyboard, runStopReachesGame } from '../match/step.ts';
import { standings } from '../match/turns.ts';
import type { Question } from '../yams/machine.ts';
import type { RefusalCode, RefusalData } from '../yams/refusal.ts';
import { findFault } from '../yams/registers.ts';
import type { Dictionary } from './english.ts';

/** How the player has chosen to play. */
interface InputStyle {
  /** The keyboard's letters are commands, and so cannot choose a box. */
  readonly byArrows?: boolean;
  /** The player taps the dice and the card, and is told of no keys and no Stop. */
  readonly byTouch?: boolean;
  readonly tapsToKeep?: boolean;
  /** A panel tells how the game ended, so the help line need not. */
  readonly showsResult?: boolean;
}

type BoardInPlay = Board & { readonly game: NonNullable<Board['game']> };

type Guide = Dictionary['guide'];

export function refusalLine<Code extends RefusalCode>(
  refusal: { readonly code: Code } & RefusalData[Code],
  text: Dictionary,
): string {
  return text.refusals[refusal.code as Code](refusal);
}

function result(game: GameState, say: Guide): string {
  const winners = standings(game).filter(({ rank }) => rank === 1);
  const score = winners[0]?.score ?? 0;
  if (game.players.length === 1) return say.soloResult(score);
  return say.winners(
    winners.map(({ name }) => name),
    score,
  );
}

/** How the rule that ties Plus to Minus bears on the points that are about to be stated. */
function pairWarning(rules: Rules, { scores }: Card, id: BoxId, say: Guide): string[] {
  const { pair } = rules;
  if (!pair) return [];
  const [high, low] = [scores[pair.high], scores[pair.low]];
  if (id === pair.low && high) return [say.zeroFrom(high)];
  return id === pair.high && low ? [say.voidsUpTo(low, boxById(rules, pair.low))] : [];
}

function answering(
  question: Question,
  { setup, seat, players }: GameState,
  { card, dice }: Position,
  say: Guide,
  { byTouch }: InputStyle,
): string[] {
  const { rules } = setup;
  if (question.kind === 'die') return [say.whichDie];
  if (question.kind === 'box') return [say.whichBox];
  if (question.kind === 'name') return [say.typeName];
  if (question.kind === 'fiveAlike')
    return [say.wasFiveAlike(rules.extra?.points ?? 0), ...(byTouch ? [] : [say.yesOrNo])];
  if (question.disputed !== null) {
    const earned = placementIn(rules, card, dice, question.box)?.points ?? 0;
    return [(byTouch ? say.disputedByTouch : say.disputed)(earned, question.disputed)];
  }
  const name = players.length > 1 ? nameAt(setup, seat) : null;
  return [
    say.howManyPoints(name, boxById(rules, question.box)),
    ...pairWarning(rules, card, question.box, say),
    ...(byTouch ? [] : [say.typePoints]),
  ];
}

/** What led to this turn, for as long as it is news. */
function news(desk: BoardInPlay, { dice }: Position, say: Guide): string[] {
  const { setup, lastFilled, seat } = desk.game;
  const stuck = isExcluded(desk.game, seat, 'stuck-seed') && dice.every((face) => face === 1);
  if (stuck) return [say.stuckSeed];
  if (!lastFilled) return [];
  const name = nameAt(setup, lastFilled.seat);
  const card = cardsOf(desk)[lastFilled.seat] ?? EMPTY_CARD;
  const points = card.scores[lastFilled.box] ?? 0;
  const box = boxById(setup.rules, lastFilled.box);
  const scored = say.scored(name, points, box);
  const { pair } = setup.rules;
  const voided = voidedIn(setup.rules, lastFilled.voided);
  if (!pair) return [scored];
  const high = boxById(setup.rules, pair.high);
  if (voided) return [scored, say.voided(voided, high)];
  // Any dice have a sum, so only the rule can leave a zero in the low box.
  const ceiling = box.id === pair.low && points === 0 ? card.scores[pair.high] : undefined;
  return ceiling === undefined ? [scored] : [scored, say.notBelow(ceiling, high)];
}

function playing(desk: BoardInPlay, position: Position, say: Guide, style: InputStyle): string[] {
  const { game } = desk;
  const { marks, kept, question } = game.scratch;
  const isFresh = position.throwsLeft === THROWS_PER_TURN - 1 && marks.length === 0;
  if (isComputersTurn(desk))
    return [...news(desk, position, say), say.playing(nameAt(game.setup, game.seat))];
  if (question) return answering(question, game, position, say, style);
  if (position.dice.every((face) => face === UNTHROWN))
    return [...news(desk, position, say), style.byTouch ? say.tapBoxOrFaces : say.chooseBoxOrFaces];
  if (!areThrown(position.dice)) return [say.enterRest(countOf(position.dice, UNTHROWN))];
  if (style.tapsToKeep && marks.length === 0 && kept.length === DIE_NUMBERS.length)
    return [say.allKept];
  const told = isFresh ? news(desk, position, say) : [];
  if (style.tapsToKeep) return [...told, style.byTouch ? say.tapKept : say.pickKept];
  if (style.byTouch && position.throwsLeft > 0) return [...told, say.tapThrown];
  if (marks.length === DIE_NUMBERS.length) return [say.throwMarked(marks)];
  if (marks.length > 0) return [say.throwMarked(marks), say.othersStay];
  if (position.throwsLeft > 0) return [...told, say.pickDice];
  const { rules } = game.setup;
  const [first, ...others] = placements(rules, position.card, position.dice);
  if (first && others.length + 1 < openBoxes(rules, position.card).length) {
    return [others.length > 0 ? say.jokerInLitBox : say.jokerIn(first.box)];
  }
  if (game.setup.dice === 'real') return [say.chooseOrChange];
  if (style.byTouch) return [say.tapBox];
  return [style.byArrows ? say.chooseByArrows : say.chooseByKey];
}

/** What the keys do while the calculator is not simply calculating. */
function calculatorMode(calculator: Calculator, say: Guide): string | null {
  const { input } = calculator;
  if (awaitsKey(calculator)) return runsProgram(calculator) ? say.programAwaitsKey : say.getKey;
  if (input.kind === 'mode') return say[input.mode.name ?? 'catalog'];
  if (runsProgram(calculator)) return say.programRuns;
  if (input.kind === 'prompt' || input.kind === 'name' || input.kind === 'key') return say.prompt;
  if (calculator.programMode) return say.programMode;
  return calculator.alphaMode ? say.alphaMode : null;
}

export function helpLine(desk: Board, text: Dictionary, style: InputStyle = {}): string {
  const { calculator, game } = desk;
  const say = text.guide;
  if (!calculator.on) return inProgress(desk) ? say.offInGame : say.off;
  const position = positionOf(desk);
  if (position && isRunning(desk)) return playing(desk, position, say, style).join(' ');
  if (isTimedOut(desk)) return refusalLine({ code: 'timeIsUp' }, text);
  const mode = calculatorMode(calculator, say);
  if (mode || !game) return mode ?? say.idle;

  const byRunStop = runStopReachesGame(desk);
  const namesRunStop = byRunStop && !style.byTouch;
  if (statusOf(desk) === 'over') {
    const next = namesRunStop ? say.playAgain : say.playAgainByButton;
    return style.showsResult ? next : `${result(game, say)} ${next}`;
  }
  const fault = findFault(calculator, game.setup);
  if (fault) return refusalLine(fault.refusal, text);
  const changed = changedRegisters(desk);
  if (changed.length > 0) return say.registersChanged(changed);
  if (style.byTouch) return say.pausedByTouch;
  return byRunStop ? say.paused : say.pausedInProgram;
}

/** The workbench has no dice and no buttons of the game, so its line speaks only of the keys. */
export function workbenchLine(desk: Board, { guide: say }: Dictionary): string {
  if (!desk.calculator.on) return say.off;
  if (gameHasKeyboard(desk)) return say.gameHasKeys;
  return calculatorMode(desk.calculator, say) ?? (inProgress(desk) ? say.gameWaits : say.ready);
}

export function progressLine(desk: Board, { guide: say, players }: Dictionary): string {
  const { game } = desk;
  const position = positionOf(desk);
  if (!game || !position) return statusOf(desk) === 'over' ? say.gameOver : '';
  const turns = turnsOf(game.setup.rules);
  const turn = turns + 1 - openBoxes(game.setup.rules, position.card).length;
  const thrown = THROWS_PER_TURN - position.throwsLeft;
  // Real dice count as the last throw, unless their player has said otherwise.
  const lastThrow = throwsRealDice(game.setup, game.seat) ? [] : [say.noThrowsLeft];
  const toBeat = game.setup.challenger?.score ?? null;
  const daily = game.kind === 'builtIn' && dailyDate(game.log) ? [say.dailyGame] : [];
  return [
    ...(toBeat === null ? daily : [say.toBeat(toBeat)]),
    ...(game.players.length > 1 ? [players.name(nameAt(game.setup, game.seat))] : []),
    say.turn(Math.min(turn, turns), turns),
    ...(position.throwsLeft > 0 ? [say.throw(thrown, THROWS_PER_TURN)] : lastThrow),
  ].join(' · ');
}

/** The display and annunciators for a screen reader. */
export function spokenDisplay(desk: Board, text: Dictionary): string {
  const position = positionOf(desk);
  if (!desk.calculator.on) return text.guide.spokenOff;
  if (!position || !isRunning(desk) || desk.game.scratch.question) {
    const { input } = desk.calculator;
    const steady = input.kind === 'mode' ? input.mode.steadyText : undefined;
    return (steady ?? lcdOf(desk).text).replaceAll('_', '').trim() || text.guide.spokenBlank;
  }
  const open = openBoxes(desk.game.setup.rules, position.card);
  return text.guide.spokenTurn(position.dice, progressLine(desk, text), open);
}
