/** A game's result in words, for the page and for a message. */
import { isPerson, type PlayerName, type Setup } from '../match/game.ts';
import type { Finisher, GameResult } from '../match/result.ts';
import { dealsByPlace } from '../yams/machine.ts';
import type { Dictionary } from './english.ts';

/** Null is the reader. */
export const nameOf = ({ name, isFriend }: Finisher, text: Dictionary): PlayerName =>
  isFriend ? (name ?? text.players.unnamedFriend) : name;

const nameInSentence = ({ name, isFriend }: Finisher, text: Dictionary): PlayerName =>
  isFriend ? (name ?? text.players.unnamedFriendInSentence) : name;

/** Who won, or for one who played alone, the score. */
export function headlineOf({ finishers }: GameResult, text: Dictionary): string {
  const [first, second] = finishers;
  if (!first || !second) return text.standings.points(first?.score ?? 0);
  if (first.score > second.score)
    return text.standings.wins(nameOf(first, text), first.score - second.score);
  const winners = finishers.filter(({ score }) => score === first.score);
  return text.standings.tie(winners.map((it) => nameInSentence(it, text)));
}

/** Each person's verdict, in the finishers' order. What holds for several people alike is said once. */
export function verdictsOf(
  { finishers }: GameResult,
  { standings: say }: Dictionary,
): { lines: string[]; shared: string } {
  const measures = finishers.flatMap(({ verdict }) => (verdict ? say.perfectPlay(verdict) : []));
  const shared = measures.length > 1 && new Set(measures).size === 1 ? (measures[0] ?? '') : '';
  const lines = finishers.map(({ verdict }) => {
    if (!verdict) return '';
    return sentences(shared ? '' : say.perfectPlay(verdict), say.luckAndChoices(verdict));
  });
  return { lines, shared };
}

/** Empty unless several people have a verdict. */
export function whoChoseBetter({ finishers }: GameResult, text: Dictionary): string {
  const [best, next] = finishers
    .flatMap((it) => (it.verdict ? { name: nameInSentence(it, text), lost: it.verdict.lost } : []))
    .sort((a, b) => a.lost - b.lost);
  if (!best || !next) return '';
  const lead = next.lost - best.lost;
  return lead === 0 ? text.standings.choseAlike : text.standings.choseBetter(best.name, lead);
}

export const aidsInWords = ({ aids }: Finisher, text: Dictionary): string =>
  aids?.length ? text.standings.playedWith(aids) : '';

/** What sending a finished game comes to. */
export function sendLabel(
  { dice, seats, friend, challenger }: Setup,
  { standings }: Dictionary,
): string {
  if (friend) return standings.sendBack;
  const canDuel = dealsByPlace(dice) && seats.some(isPerson);
  return canDuel ? standings.challenge(challenger?.name ?? null) : standings.share;
}

export const sentences = (...all: readonly string[]): string => all.filter(Boolean).join(' ');
