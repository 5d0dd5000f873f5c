/** Two friends' cards on the same duplicate dice, each played on its owner's own device. */
import { total } from '../game/card.ts';
import { cardAfter, choiceOfBox, playDealt, type Choice, type PlayedCard } from '../game/dealt.ts';
import { differOnlyInNames } from '../game/likeness.ts';
import type { Rules } from '../game/rules.ts';
import { dealsByPlace } from '../yams/machine.ts';
import { dealtUnder, termsOf, type Terms } from './challenge.ts';
import { aidsOf, isExcluded } from './eligibility.ts';
import { factOf } from './facts.ts';
import { isPerson, nameAt, type Duelist, type Game, type Log, type PlayerName } from './game.ts';
import { chaptersOf, recordingOf, type Chapter } from './history.ts';
import { rootOf } from './identity.ts';
import { groupedByName, isSameName } from './names.ts';
import { tallyOf, type Tally } from './records.ts';

export interface Duel {
  readonly terms: Terms;
  readonly own: Duelist;
  readonly friend: Duelist;
  /** When both cards were first known here. */
  readonly finishedAt: number;
}

/** Null unless the choices are a whole game under these terms, with none left over. */
export function tryChoices(terms: Terms, choices: readonly Choice[]): PlayedCard | null {
  if (!dealsByPlace(terms.dice)) return null;
  const played = playDealt(terms.rules, dealtUnder(terms), (_, made) => choices[made]);
  return played?.choices.length === choices.length ? played : null;
}

/**
 * Plays a duelist's choices again. They were checked when the duelist was made or read, so this
 * does not fail.
 */
export function cardOf(terms: Terms, { choices }: Duelist): PlayedCard {
  const played = tryChoices(terms, choices);
  if (!played) throw new RangeError('the choices are no game on these dice');
  return played;
}

/** A tally asks for hundreds of scores, and each takes a whole game to work out. */
const scores = new WeakMap<Duelist, number>();

export function scoreOf(terms: Terms, duelist: Duelist): number {
  const score = scores.get(duelist) ?? total(terms.rules, cardAfter(cardOf(terms, duelist)));
  scores.set(duelist, score);
  return score;
}

function choiceIn(rules: Rules, { facts }: Chapter): Choice | [] {
  const [kept, filled] = [factOf(facts, 'kept'), factOf(facts, 'filled')];
  if (kept) return { dieNumbers: kept.marks.toSorted() };
  return filled ? choiceOfBox(rules, filled.box) : [];
}

/**
 * A seat's card as one side of a duel. Null unless the game is over, had duplicate dice, and its
 * registers were never edited.
 */
export function duelistIn(
  game: Game,
  seat: number,
  chapters = chaptersOf(recordingOf(game.log)),
): Duelist | null {
  if (game.stage.kind !== 'over' || isExcluded(game, seat, 'edited')) return null;
  const choices = chapters
    .filter(({ before }) => before.game?.seat === seat)
    .flatMap((chapter) => choiceIn(game.setup.rules, chapter));
  return (
    tryChoices(termsOf(game.log, seat), choices) && {
      name: nameAt(game.setup, seat),
      gameId: rootOf(game.id),
      revision: game.revisions.length,
      choices,
      // The card is scored from its choices, whatever was claimed on honour.
      aids: aidsOf(game, seat).filter((aid) => aid !== 'overstated'),
    }
  );
}

/** The duel that a finished game was, if it was one. */
export function duelIn(game: Game, finishedAt: number): Duel | null {
  const { friend } = game.setup;
  const own = friend && duelistIn(game, 0);
  return own ? { terms: termsOf(game.log), own, friend, finishedAt } : null;
}

/** The seat in which a person played, or plays, under these terms. */
export function seatUnder(terms: Terms, { setup, seed }: Log): number | undefined {
  const seat = (terms.dealtAs ?? 0) - (setup.dealtAs ?? 0);
  const player = setup.seats[seat];
  const hasSameDice = seed === terms.seed && setup.dice === terms.dice;
  return player && isPerson(player) && hasSameDice && differOnlyInNames(setup.rules, terms.rules)
    ? seat
    : undefined;
}

/** A duel is known by the friend's card, so that a link which is opened twice counts once. */
export const duelId = ({ dealtAs = 0 }: Terms, friend: Duelist): string =>
  `${friend.gameId}/${dealtAs}`;

/** A second try proves nothing. Both friends can tell it from the link, so their tallies agree. */
export const hadKnownDice = ({ aids }: Duelist): boolean => aids.includes('known-dice');

export const countsForTally = ({ own, friend }: Duel): boolean => ![own, friend].some(hadKnownDice);

/**
 * Which of two cards stands for one side of a duel. A first try comes before one on known dice.
 * Otherwise the first stays, unless the next is a later revision of it, or gives it a name.
 */
function preferredCard(first: Duelist, next: Duelist): Duelist {
  if (hadKnownDice(first) !== hadKnownDice(next)) return hadKnownDice(first) ? next : first;
  if (next.gameId !== first.gameId || next.revision < first.revision) return first;
  if (next.revision > first.revision) return next;
  return next.name === null || next.name === first.name ? first : { ...first, name: next.name };
}

/** As `preferredCard`, but a card that is no game under these terms changes nothing. */
export function cardThatStands(terms: Terms, first: Duelist, next: Duelist): Duelist {
  const preferred = preferredCard(first, next);
  return preferred === first || tryChoices(terms, next.choices) ? preferred : first;
}

export const joinDuels = (kept: Duel, other: Duel): Duel => ({
  ...kept,
  own: cardThatStands(kept.terms, kept.own, other.own),
  friend: cardThatStands(kept.terms, kept.friend, other.friend),
});

/** The duels with each friend, whose name is spelled as in the first of them. */
export const byFriend = (all: readonly Duel[]): { name: PlayerName; duels: Duel[] }[] =>
  groupedByName(all, ({ friend }) => friend.name).map((duels) => ({
    name: duels[0]?.friend.name ?? null,
    duels,
  }));

export const tallyWith = (duels: readonly Duel[], name: PlayerName): Tally =>
  tallyOf(
    duels
      .filter(({ friend }) => isSameName(friend.name, name))
      .filter(countsForTally)
      .map(({ terms, own, friend }) => scoreOf(terms, own) - scoreOf(terms, friend)),
  );
