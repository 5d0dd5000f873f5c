/** Moves, and the chapters of a recording, in words. */
import { EMPTY_CARD, placementIn, total, voidedIn } from '../game/card.ts';
import { areThrown } from '../game/dice.ts';
import type { Move, Position } from '../game/move.ts';
import { boxById, type Rules } from '../game/rules.ts';
import { plainNumber } from '../hp41/numberText.ts';
import { cardsOf, positionOf } from '../match/desk.ts';
import { factOf } from '../match/facts.ts';
import { nameAt, type Game } from '../match/game.ts';
import type { Chapter } from '../match/history.ts';
import type { Dictionary } from './english.ts';

export function moveInWords(
  rules: Rules,
  { card, dice }: Position,
  move: Move,
  { moves: say }: Dictionary,
): string {
  if ('keep' in move) return say.keep(move.keep);
  const isMiss = placementIn(rules, card, dice, move.box)?.points === 0;
  return (isMiss ? say.takeZero : say.score)(boxById(rules, move.box));
}

function moveMade(
  { after, facts }: Chapter,
  game: Game,
  { moves: say }: Dictionary,
): string | undefined {
  const kept = factOf(facts, 'kept');
  if (kept) return say.kept(kept.faces, kept.marks);
  const filled = factOf(facts, 'filled');
  const dice = positionOf(after)?.dice;
  if (!filled && factOf(facts, 'entered') && dice && areThrown(dice)) return say.entered(dice);
  const { rules } = game.setup;
  const card = cardsOf(after)[game.seat] ?? EMPTY_CARD;
  return (
    filled &&
    say.filled(
      boxById(rules, filled.box),
      filled.points,
      voidedIn(rules, filled.voided),
      total(rules, card),
    )
  );
}

const bySeat = (game: Game, words: string, text: Dictionary): string =>
  game.players.length > 1 ? text.moves.bySeat(nameAt(game.setup, game.seat), words) : words;

/** The chapter as a whole, for a transcript. */
export function narrate(chapter: Chapter, text: Dictionary): string {
  const { before, after, facts } = chapter;
  const say = text.moves;
  if (!after.game) return say.noGame;
  if (factOf(facts, 'started'))
    return factOf(facts, 'thrown')
      ? say.opening(plainNumber(after.game.log.seed))
      : say.realOpening;
  const move = before.game && moveMade(chapter, before.game, text);
  return move ? bySeat(before.game, move, text) : say.lastKeys;
}

/** Beside the dice that the move is made on, it gives the move; beside the next, what came of it. */
export function captionOf(chapter: Chapter, isOver: boolean, text: Dictionary): string {
  const { before, after, facts } = chapter;
  const [kept, filled] = [factOf(facts, 'kept'), factOf(facts, 'filled')];
  if (before.game && kept && isOver && factOf(facts, 'thrown')) {
    const faces = (positionOf(after)?.dice ?? []).filter((_, at) => kept.marks.includes(at + 1));
    return bySeat(before.game, text.moves.fell(kept.marks, faces), text);
  }
  if (before.game && filled && !isOver) {
    return bySeat(
      before.game,
      text.moves.choose(boxById(before.game.setup.rules, filled.box)),
      text,
    );
  }
  return narrate(chapter, text);
}
