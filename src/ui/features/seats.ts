/** Who sits down for the next game. */
import { distinctSeats, parseName } from '../../formats/options.ts';
import type { Seat } from '../../match/game.ts';
import type { Level } from '../../solver/levels.ts';
import type { Page } from '../state/page.ts';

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

export function changeSeat({ preferences }: Page, index: number, change: Partial<Seat>): void {
  const { seats } = preferences.settings();
  const changed = seats.map((seat, at) => (at === index ? { ...seat, ...change } : seat));
  preferences.remember({ seats: distinctSeats(changed) });
}

export const renameSeat = (page: Page, index: number, typed: string): void =>
  changeSeat(page, index, { name: parseName(typed) });

export const removeSeat = ({ preferences }: Page, index: number): void =>
  preferences.remember({ seats: preferences.settings().seats.toSpliced(index, 1) });
