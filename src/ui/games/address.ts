/** Opens the replay or the challenge that the address's fragment holds. */
import { createEffect, createMemo, on } from 'solid-js';
import type { Page } from '../context.ts';
import { replayOf } from '../replay/replay.ts';
import { loadChunk } from '../shell/notices.ts';

async function openFragment(page: Page): Promise<void> {
  const { address } = page.platform;
  if (!address.fragment()) return;
  const links = await loadChunk(page, (text) => text.replay.titles.shared, import('./links.ts'));
  await links?.openLink(page, address.fragment());
}

export function followLinks(page: Page): void {
  const { address } = page.platform;
  page.language.whenReady(() => openFragment(page));
  address.onNewFragment(() => void openFragment(page));
  const watchedLink = createMemo(() => replayOf(page).current()?.fragment);
  createEffect(
    on(watchedLink, (_, closed) => closed === address.fragment() && address.dropFragment()),
  );
}
