/** Takes options from the address's query, and games and challenges from its fragment. */
import { createEffect, createMemo, on } from 'solid-js';
import { parseOptionsKeepingKeymap } from '../features/keymaps.ts';
import type { Page } from '../state/page.ts';

async function applyQuery(page: Page): Promise<void> {
  const { ports, notices, actions } = page;
  const query = new URLSearchParams(ports.address.query());
  const { options, seed, ignored } = parseOptionsKeepingKeymap(page, [...query]);
  // They are remembered from here on. Left in the address, a reload would undo later changes.
  ports.address.dropQuery();
  for (const error of ignored) notices.notify((text) => page.explain(error, text));
  const agreed = Object.keys(options).length === 0 || (await actions.changeSettings(options));
  if (!agreed) notices.notify((text) => text.notices.optionsDeclined);
  else if (seed !== undefined) actions.chooseSeed(seed);
}

async function followFragment(page: Page): Promise<void> {
  const { address } = page.ports;
  if (!address.fragment()) return;
  await page.pieces.use(
    () => import('../features/links.ts'),
    ({ openLink }) => openLink(page, address.fragment()),
  );
}

export function followAddress(page: Page): void {
  const { address } = page.ports;
  // What the address leads to may ask a question, which has to be in the reader's language.
  createEffect(
    on(page.language.isAwaited, (isAwaited) => {
      if (isAwaited) return;
      if (address.query()) void applyQuery(page);
      void followFragment(page);
    }),
  );
  address.onNewFragment(() => void followFragment(page));
  const watchedLink = createMemo(() => page.view.viewing()?.fragment);
  createEffect(
    on(watchedLink, (_, closed) => closed === address.fragment() && address.dropFragment()),
  );
}
