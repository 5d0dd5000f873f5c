/**
 * The browser's Back closes a dialog or a replay. For that, opening one adds a spare entry to the
 * history. If the page closes it, the entry stays, since removing it is a navigation that could
 * race with the player's next. A later Back then skips that entry.
 */
import { createEffect } from 'solid-js';
import type { Page } from '../../context.ts';
import { replayOf } from '../../replay/replay.ts';
import { phoneViewOf } from '../../shell/phoneView.ts';
import { boxAsked, cancelQuestion } from '../../turn/turn.ts';
import { cardCoversKeys } from './targets.ts';

const [BENEATH, SPARE] = ['beneath', 'spare'];

export function listenToBack(page: Page): void {
  const { platform, dialogs } = page;
  const replay = replayOf(page);
  // A replay that a link opened is the page itself, and Back leads to wherever the link was.
  const replayCoversGame = (): boolean => replay.current() !== null && !replay.current()?.fragment;
  const isCovered = (): boolean =>
    dialogs.anyIsOpen() || replayCoversGame() || cardCoversKeys(page) || Boolean(boxAsked(page));

  function keepSpareEntry(): void {
    if (!isCovered() || history.state === SPARE) return;
    history.scrollRestoration = 'manual';
    history.replaceState(BENEATH, '');
    history.pushState(SPARE, '');
  }

  createEffect(keepSpareEntry);
  addEventListener('popstate', ({ state }) => {
    if (state !== BENEATH) return;
    // This entry may still hold a link whose replay or offer has been closed since.
    const isLinkOpen =
      replay.current()?.fragment || page.notices.all().some(({ id }) => id === 'challenge');
    if (!isLinkOpen) platform.address.dropFragment();
    if (!isCovered()) return history.back();
    if (dialogs.anyIsOpen()) dialogs.closeTopmost();
    else if (replayCoversGame()) replay.close();
    else if (boxAsked(page)) cancelQuestion(page);
    else phoneViewOf(page).putAway();
    keepSpareEntry();
  });
}
