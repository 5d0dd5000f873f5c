/** On a phone, brings out the card or the keys while a move needs them, and puts them away after it. */
import { createEffect, createMemo, on } from 'solid-js';
import { isTimedOut } from '../../match/desk.ts';
import { factOf } from '../../match/facts.ts';
import type { Page } from '../context.ts';
import { phoneViewOf } from '../shell/phoneView.ts';
import { asksForPoints, mustChooseBox } from './turn.ts';

export function bringOutViewForMove(page: Page): void {
  const { session, screen } = page;
  const phone = phoneViewOf(page);
  const wanted = createMemo(() => {
    if (screen.status() === 'over') return 'result';
    if (screen.isMyMove() && asksForPoints(page)) return 'points';
    return mustChooseBox(page) || isTimedOut(screen.board()) ? 'box' : 'nothing';
  });

  // Whoever got to the box by the keys picks it by the keys, so only a button or the timer brings
  // out the card for that.
  function follow(now: ReturnType<typeof wanted>, before?: typeof now): void {
    if (now === 'result') phone.bringOut('table');
    else if (now === 'points') phone.bringOut('calculator');
    else if (now === 'nothing' || before === 'points') phone.putAway();
  }
  createEffect(on(wanted, follow, { defer: true }));
  session.onFacts((facts) => factOf(facts, 'timedOut') && phone.bringOut('table'));
}
