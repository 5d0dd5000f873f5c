/** Each player's colour, as a number from 0. It goes with the name, since seats change at a rematch. */
import { isPerson, MOST_SEATS, type PlayerName, type Seat } from './game.ts';
import { isCalled } from './names.ts';

const COLOURS = [...Array(MOST_SEATS).keys()];

/** The colour that a player got in their first game with others. */
export interface OwnColour {
  readonly name: PlayerName;
  readonly colour: number;
}

/**
 * The colour of each seat. If two players own the same colour, a person keeps it before a computer,
 * and otherwise whoever had it first. The rest take the first colour that is free.
 */
export function coloursOf(seats: readonly Seat[], known: readonly OwnColour[]): number[] {
  const owners = known
    .flatMap(({ name, colour }) => seats.filter(isCalled(name)).map((seat) => ({ seat, colour })))
    .sort((a, b) => Number(isPerson(b.seat)) - Number(isPerson(a.seat)));
  const given = new Map<Seat, number>();
  const isFree = (colour: number): boolean => ![...given.values()].includes(colour);
  for (const { seat, colour } of owners) if (isFree(colour)) given.set(seat, colour);
  for (const seat of [...owners.map((it) => it.seat), ...seats])
    if (!given.has(seat)) given.set(seat, COLOURS.find(isFree) ?? 0);
  return seats.map((seat) => given.get(seat) ?? 0);
}

/** The colours to remember for those of these players who own none yet. */
export function newColours(seats: readonly Seat[], known: readonly OwnColour[]): OwnColour[] {
  const colours = coloursOf(seats, known);
  return seats
    .map(({ name }, seat) => ({ name, colour: colours[seat] ?? 0 }))
    .filter(({ name }) => !known.some(isCalled(name)));
}
