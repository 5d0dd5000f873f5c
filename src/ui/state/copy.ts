/** The copy of YAMS in program memory, if there is one. The code that reads it loads only then. */
import { createEffect, createMemo, createSignal, on, untrack, type Accessor } from 'solid-js';
import { waitingFor } from '../../hp41/keyboard/advance.ts';
import type { KeyName } from '../../hp41/keys.ts';
import type { Desk } from '../../match/desk.ts';
import { findListing } from '../../match/listing.ts';
import type { Page } from './page.ts';

export interface YamsCopy {
  readonly exists: Accessor<boolean>;
  /** Whether the game in view is the copy's: running, halted or just finished. */
  readonly isPlayed: Accessor<boolean>;
  /** It is between two waits, and would not hear a key. */
  readonly isBusy: Accessor<boolean>;
  /** The player's desk, with the copy's game on it if that is played. Only to look at. */
  readonly desk: Accessor<Desk>;
  /** The keys of one click. Each waits until the program has dealt with the one before. */
  readonly send: (keys: readonly KeyName[]) => void;
  readonly run: (game: 'new' | 'last') => void;
}

export function createCopy({ pieces, session }: Pick<Page, 'pieces' | 'session'>): YamsCopy {
  const calculator = createMemo(() => session.current().calculator);
  const lines = createMemo(() => calculator().lines);
  const exists = createMemo(on(lines, () => findListing(calculator()) !== undefined));
  const piece = createMemo(() =>
    exists() ? pieces.need(() => import('../../match/listingGame.ts')) : undefined,
  );
  const reader = createMemo(() => piece()?.());
  const setup = createMemo(on([lines, reader], () => reader()?.setupOfListing(calculator())));
  const game = createMemo(() => {
    const edited = setup();
    return edited ? reader()?.gameOfListing(session.current(), edited) : null;
  });
  const desk = createMemo(() => {
    const played = game();
    return played ? { ...session.current(), game: played } : session.current();
  });
  const isPlayed = createMemo(() => Boolean(game()));
  const isBusy = createMemo(() => isPlayed() && waitingFor(calculator())?.kind === 'lines');

  const [unsent, setUnsent] = createSignal<readonly KeyName[]>([]);
  function send([key, ...rest]: readonly KeyName[]): void {
    if (key) session.send([key]);
    setUnsent(rest);
  }
  createEffect(() => {
    const [keys, wait] = [unsent(), waitingFor(calculator())];
    if (keys.length === 0 || wait?.kind === 'lines') return;
    untrack(() => send(wait?.kind === 'key' ? keys : []));
  });

  function run(which: 'new' | 'last'): void {
    const readied = reader()?.readiedInListing;
    if (!readied) return;
    session.change((before) => readied(before, which));
    send(['R/S']);
  }

  return { exists, isPlayed, isBusy, desk, send, run };
}
