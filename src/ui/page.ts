/** Makes the page: its state, and the drivers that act on it by themselves. It needs no DOM. */
import { followAddress } from './drivers/address.ts';
import { watchAlarms } from './drivers/alarms.ts';
import { runCalculator } from './drivers/calculator.ts';
import { runComputerSeats } from './drivers/computer.ts';
import { keepRecords } from './drivers/records.ts';
import { playSounds } from './drivers/sound.ts';
import { runGameTimers } from './drivers/timers.ts';
import type { Ports } from './ports.ts';
import { createState, type Page } from './state/page.ts';

/** Call it in a reactive root, which owns it. */
export function createPage(ports: Ports): Page {
  const page = createState(ports);
  playSounds(page);
  runCalculator(page);
  watchAlarms(page);
  runGameTimers(page);
  runComputerSeats(page);
  keepRecords(page);
  followAddress(page);
  return page;
}
