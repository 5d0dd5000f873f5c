/** Changes to the seats of the next game. Records go by name, so no two seats share one. */
import { parseName } from '../../formats/options.ts';
import { freeComputerName, HP41, isPerson, type PlayerName, type Seat } from '../../match/game.ts';
import { isCalled, isSameName } from '../../match/names.ts';
import type { Dictionary } from '../../text/english.ts';

type Seats = readonly Seat[];

/** A seat that joins these. A person is numbered by their place, from 1. */
function newSeat(others: Seats, place: number, level: Seat['level'], text: Dictionary): Seat {
  if (level) return { name: freeComputerName(others), level };
  const { newPerson } = text.newGame.seats;
  const names = Array.from(
    { length: others.length + 1 },
    (_, more) => `${newPerson} ${place + more}`,
  );
  return {
    name: names.find((name) => !others.some(isCalled(name))) ?? newPerson,
    level,
  };
}

export const withSeatAdded = (seats: Seats, level: Seat['level'], text: Dictionary): Seats => [
  ...seats,
  newSeat(seats, seats.length + 1, level, text),
];

const wasNamedByPage = ({ name }: Seat, text: Dictionary): boolean =>
  name === null || [HP41, text.newGame.seats.newPerson].includes(name.replace(/ \d+$/, ''));

/** A name that nobody typed changes as the seat passes between a person and the computer. */
export const withLevel = (
  seats: Seats,
  index: number,
  level: Seat['level'],
  text: Dictionary,
): Seats =>
  seats.map((seat, at) => {
    if (at !== index) return seat;
    const needsName = isPerson(seat) !== (level === null) && wasNamedByPage(seat, text);
    return needsName ? newSeat(seats.toSpliced(at, 1), at + 1, level, text) : { ...seat, level };
  });

/**
 * A typed name. An empty field, or the page's own word for the player, such as "You", means no
 * name.
 */
export function nameTyped(typed: string, text: Dictionary): PlayerName {
  const name = typed.trim() ? parseName(typed) : null;
  return isSameName(name, text.players.unnamed) ? null : name;
}

/** The computer is never without a name. */
export const nameForSeat = (seats: Seats, index: number, name: PlayerName): PlayerName =>
  name ?? (seats[index]?.level ? freeComputerName(seats.toSpliced(index, 1)) : null);

/**
 * Renames a seat. If another person has that name, the two swap names. If a computer has it, the
 * computer gets a free one.
 */
export function withName(seats: Seats, index: number, typed: PlayerName): Seats {
  const [old, name] = [seats[index]?.name ?? null, nameForSeat(seats, index, typed)];
  const renamed = seats.map((seat, at) => (at === index ? { ...seat, name } : seat));
  return renamed.map((seat, at) => {
    if (at === index || !isSameName(seat.name, name)) return seat;
    return { ...seat, name: isPerson(seat) ? old : freeComputerName(renamed) };
  });
}

export const withSeatMovedUp = (seats: Seats, index: number): Seats =>
  seats.toSpliced(index - 1, 2, ...seats.slice(index - 1, index + 1).reverse());
