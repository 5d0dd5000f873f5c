/** On a phone, brings out the card while a move needs it, and puts it away afterwards. */
import { createEffect, createMemo, on } from 'solid-js';
import { isTimedOut } from '../../match/desk.ts';
import { factOf } from '../../match/facts.ts';
import type { Page } from '../context.ts';
import { phoneViewOf } from '../shell/phoneView.ts';
import { mustChooseBox } from './turn.ts';

export function bringOutViewForMove(page: Page): void {
  const { session, screen } = page;
  const phone = phoneViewOf(page);
  const wanted = createMemo(() => {
    if (screen.status() === 'over') return 'result';
    return mustChooseBox(page) || isTimedOut(screen.board()) ? 'box' : 'nothing';
  });

  // The card does not come out here for a box. One who ended the throws by the keys will choose by
  // the keys too, so only a button or the timer brings it out.
  function follow(now: ReturnType<typeof wanted>): void {
    if (now === 'result') phone.bringOutCard();
    else if (now === 'nothing') phone.putAway();
  }
  createEffect(on(wanted, follow, { defer: true }));
  session.onFacts((facts) => factOf(facts, 'timedOut') && phone.bringOutCard());
}
