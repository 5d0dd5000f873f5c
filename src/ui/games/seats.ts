/** Who sits down for the next game. */
import { parseName } from '../../formats/options.ts';
import type { PlayerName, Seat } from '../../match/game.ts';
import type { Level } from '../../solver/levels.ts';
import type { Page } from '../context.ts';

const FIRST_LEVEL: Level = 'club';

function seatUnderFreeName({ preferences }: Page, stem: string, level: Seat['level']): void {
  const { seats } = preferences.settings();
  const isFree = (name: string): boolean => seats.every((seat) => seat.name !== name);
  const numbered = seats.map((_, index) => `${stem} ${index + 2}`);
  const name = [...(level ? [stem] : []), ...numbered].find(isFree) ?? stem;
  preferences.remember({ seats: [...seats, { name, level }] });
}

export const addPerson = (page: Page): void =>
  seatUnderFreeName(page, page.text().settings.seats.newPerson, null);

export const addComputer = (page: Page): void =>
  seatUnderFreeName(page, page.text().settings.seats.newComputer, FIRST_LEVEL);

export function changeLevel({ preferences }: Page, index: number, level: Seat['level']): void {
  const { seats } = preferences.settings();
  preferences.remember({
    seats: seats.map((seat, at) => (at === index ? { ...seat, level } : seat)),
  });
}

/** Records go by name, so a name that is taken changes places. Answers with words to say so. */
export function renameSeat({ text, preferences }: Page, index: number, typed: string): string {
  const { seats } = preferences.settings();
  const shown = parseName(typed);
  const name = shown === text().players.name(null) ? null : shown;
  const old = seats[index]?.name ?? null;
  const nameFor = (seat: Seat): PlayerName => (seat.name === name ? old : seat.name);
  preferences.remember({
    seats: seats.map((seat, at) => ({ ...seat, name: at === index ? name : nameFor(seat) })),
  });
  const swapped = name !== old && seats.some((seat) => seat.name === name);
  return swapped ? text().settings.seats.swapped(old, name) : '';
}

export const removeSeat = ({ preferences }: Page, index: number): void =>
  preferences.remember({ seats: preferences.settings().seats.toSpliced(index, 1) });

export function moveSeatUp({ preferences }: Page, index: number): void {
  const { seats } = preferences.settings();
  const pair = seats.slice(index - 1, index + 1).reverse();
  preferences.remember({ seats: seats.toSpliced(index - 1, pair.length, ...pair) });
}
