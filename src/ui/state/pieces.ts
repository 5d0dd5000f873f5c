/** The code that loads when it is first wanted. A load that fails says so, and can be tried again. */
import { createEffect, createSignal, onCleanup, untrack, type Accessor } from 'solid-js';
import type { Wording } from './notices.ts';
import type { Page } from './page.ts';

/** Such as `() => import('./Help.tsx')`. */
export type Importer<Piece> = () => Promise<Piece>;

/** Undoes whatever needed a piece that did not load, and answers with the way to ask again. */
export type Withdraw = () => () => unknown;

export interface Pieces {
  /** For a request of the player's. Try again repeats only the last one that failed. */
  readonly use: <Piece>(load: Importer<Piece>, action: (piece: Piece) => unknown) => Promise<void>;
  /** For a need that lasts as long as its reactive owner. Undefined until the piece is here. */
  readonly need: <Piece>(load: Importer<Piece>, withdraw?: Withdraw) => Accessor<Piece | undefined>;
}

const didNotLoad: Wording = (text) => text.notices.didNotLoad;

export function createPieces({ notices }: Pick<Page, 'notices'>): Pieces {
  const [retried, retryNeeds] = createSignal(undefined, { equals: false });
  let failure: { readonly request?: () => unknown } | null = null;

  function recover(): void {
    if (!failure) return;
    notices.dismiss(didNotLoad);
    failure = null;
    retryNeeds();
  }

  function tryAgain(): void {
    const request = failure?.request;
    recover();
    request?.();
  }

  function report(request = failure?.request): void {
    failure = { request };
    notices.notify(didNotLoad, { label: (text) => text.notices.tryAgain, run: tryAgain });
  }

  /** A load that starts after a failure, and succeeds, shows that the trouble is over. */
  async function fetchPiece<Piece>(load: Importer<Piece>): Promise<Piece> {
    const earlier = failure;
    const piece = await load();
    if (failure === earlier) recover();
    return piece;
  }

  const use: Pieces['use'] = (load, action) =>
    fetchPiece(load).then(
      async (piece) => void (await action(piece)),
      () => report(() => use(load, action)),
    );

  function need<Piece>(load: Importer<Piece>, withdraw?: Withdraw): Accessor<Piece | undefined> {
    const [piece, setPiece] = createSignal<Piece>();
    createEffect(() => {
      if (piece() !== undefined) return;
      retried();
      let wanted = true;
      onCleanup(() => (wanted = false));
      untrack(() => fetchPiece(load)).then(
        (loaded) => setPiece(() => loaded),
        () => wanted && report(withdraw?.()),
      );
    });
    return piece;
  }

  return { use, need };
}
