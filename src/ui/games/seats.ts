/** Changes to the seats of the next game. Records go by name, so no two seats share one. */
import { parseName } from '../../formats/options.ts';
import type { PlayerName, Seat } from '../../match/game.ts';
import type { Dictionary } from '../../text/english.ts';
import type { FullDictionary } from '../../text/fullEnglish.ts';

type Seats = readonly Seat[];

/** A person is numbered by their seat. The first computer needs no number. */
export function withSeatAdded(seats: Seats, level: Seat['level'], text: FullDictionary): Seats {
  const { newComputer, newPerson } = text.newGame.seats;
  const stem = level ? newComputer : newPerson;
  const isFree = (name: string): boolean => seats.every((seat) => seat.name !== name);
  const numbered = seats.map((_, index) => `${stem} ${seats.length + index + 1}`);
  const name = [...(level ? [stem] : []), ...numbered].find(isFree) ?? stem;
  return [...seats, { name, level }];
}

export const withLevel = (seats: Seats, index: number, level: Seat['level']): Seats =>
  seats.map((seat, at) => (at === index ? { ...seat, level } : seat));

/** What the page calls the player with no name is no name, and neither is an empty field. */
export function nameTyped(typed: string, text: Dictionary): PlayerName {
  const name = typed.trim() ? parseName(typed) : null;
  return name === text.players.name(null) ? null : name;
}

/** A name that is taken changes places with the old one. */
export function withName(seats: Seats, index: number, name: PlayerName): Seats {
  const old = seats[index]?.name ?? null;
  const nameFor = (seat: Seat): PlayerName => (seat.name === name ? old : seat.name);
  return seats.map((seat, at) => ({ ...seat, name: at === index ? name : nameFor(seat) }));
}

export const withSeatMovedUp = (seats: Seats, index: number): Seats =>
  seats.toSpliced(index - 1, 2, ...seats.slice(index - 1, index + 1).reverse());
