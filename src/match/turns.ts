/** Whose turn it is, and who has won. */
import { EMPTY_CARD, openBoxes, total } from '../game/card.ts';
import { loadCard, readCard } from '../yams/registers.ts';
import { showingTotal } from '../yams/screen.ts';
import type { DeskWithGame } from './desk.ts';
import {
  nameAt,
  type Game,
  type GameState,
  type PlayerName,
  type Seat,
  type Setup,
} from './game.ts';
import { isCalled, nameKey } from './names.ts';

interface Standing {
  readonly seat: number;
  readonly name: PlayerName;
  readonly score: number;
  /** Equal scores share a rank. */
  readonly rank: number;
}

/** Of a game that is over. */
export function standings({ setup, players }: GameState): Standing[] {
  const scores = players.map(({ card }) => total(setup.rules, card ?? EMPTY_CARD));
  return scores
    .map((score, seat) => ({
      seat,
      name: nameAt(setup, seat),
      score,
      rank: scores.filter((other) => other > score).length + 1,
    }))
    .sort((a, b) => a.rank - b.rank);
}

function nextSeat({ setup, players, seat }: Game): number | undefined {
  const first = setup.order === 'rotate' ? seat + 1 : seat;
  return players
    .map((_, offset) => (first + offset) % players.length)
    .find((next) => openBoxes(setup.rules, players[next]?.card ?? EMPTY_CARD).length > 0);
}

/** When the same people play again, the first throw passes to the next seat. */
export function rematch(finished: Game, setup: Setup): Setup {
  const { seats } = finished.setup;
  const first = setup.seats.findIndex(isCalled(nameAt(finished.setup, 0)));
  const from = (start: number): Seat[] => [
    ...setup.seats.slice(start),
    ...setup.seats.slice(0, start),
  ];
  const names = (list: readonly Seat[]): string =>
    JSON.stringify(list.map(({ name }) => nameKey(name)));
  const areTheSamePeople = first >= 0 && names(from(first)) === names(seats);
  return areTheSamePeople ? { ...setup, seats: from(first + 1) } : setup;
}

function putCardAway({ calculator, game }: DeskWithGame): Game {
  const card = readCard(calculator, game.setup.rules);
  return { ...game, players: game.players.map((it) => ({ ...it, card: it.card ?? card })) };
}

/** Puts the card in the registers away, and loads the next seat's. At the end, the winner's. */
export function passTurn(desk: DeskWithGame): DeskWithGame {
  const game = putCardAway(desk);
  const { rules } = game.setup;
  const next = nextSeat(game);
  const seat = next ?? standings(game)[0]?.seat ?? 0;
  const card = game.players[seat]?.card ?? EMPTY_CARD;
  const calculator = seat === game.seat ? desk.calculator : loadCard(desk.calculator, rules, card);
  if (next === undefined) {
    const over: Game = { ...game, seat, stage: { kind: 'over' } };
    return { ...desk, calculator: showingTotal(calculator, rules), game: over };
  }
  const players = game.players.map((it, at) => (at === seat ? { ...it, card: null } : it));
  return { ...desk, calculator, game: { ...game, seat, players } };
}
