/** The copy of YAMS in program memory, shown as a game while the program pointer is in it. */
import { createEffect, createMemo, createSignal, on, untrack } from 'solid-js';
import { waitingFor } from '../../hp41/keyboard/advance.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { lcdOf, type Desk } from '../../match/desk.ts';
import { SOLO } from '../../match/game.ts';
import { findYamsCopy } from '../../match/yamsCopy.ts';
import {
  gameOfCopy,
  COPY_REGISTERS,
  readiedInCopy,
  setupOfCopy,
  withCopyLeftovers,
} from '../../match/yamsCopyGame.ts';
import { withSizeFor } from '../../match/ownRegisters.ts';
import type { Page } from '../context.ts';
import type { Shown } from './shown.ts';

export function createYamsCopy({
  text,
  preferences,
  session,
}: Pick<Page, 'text' | 'preferences' | 'session'>) {
  const calculator = createMemo(() => session.desk().calculator);
  const lines = createMemo(() => calculator().lines);
  const game = createMemo(() => {
    const setup = setupOfCopy(calculator());
    return setup && gameOfCopy(session.desk(), setup);
  });

  // The program hears a key only while it waits for one, so a click's keys go one at a time.
  const [unsent, setUnsent] = createSignal<readonly KeyName[]>([]);
  function sendInTurn([key, ...rest]: readonly KeyName[]): void {
    if (key) session.send([key]);
    setUnsent(rest);
  }
  createEffect(() => {
    const [keys, wait] = [unsent(), waitingFor(calculator())];
    if (keys.length === 0 || wait?.kind === 'lines') return;
    untrack(() => sendInTurn(wait?.kind === 'key' ? keys : []));
  });

  function resume(): void {
    session.change((before) => readiedInCopy(before, 'last'));
    sendInTurn(['R/S']);
  }

  async function startGame(): Promise<void> {
    const readied = (before: Desk): Desk =>
      withCopyLeftovers(withSizeFor(readiedInCopy(before, 'new'), SOLO));
    if (await session.takeRegisters(readied, COPY_REGISTERS)) sendInTurn(['R/S']);
  }

  const shown: Shown = {
    board: () => ({ calculator: calculator(), game: game() }),
    // The program writes its own display.
    lcd: () => lcdOf(session.desk()),
    setup: preferences.nextSetup,
    press: session.send,
    pressForBox: sendInTurn,
    whyNoMove: () => (waitingFor(calculator())?.kind === 'lines' ? text().yamsProgram.busy : null),
    headline: (progress) => text().yamsProgram.headline(progress),
    resume,
    playAgain: startGame,
  };

  const exists = createMemo(on(lines, () => findYamsCopy(calculator()) !== undefined));
  /** Whether its game is running, paused or just finished. */
  const isPlayed = createMemo(() => game() !== null);
  return { shown, exists, isPlayed, startGame };
}
