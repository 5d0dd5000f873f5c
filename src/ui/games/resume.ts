/**
 * Resuming a paused game. Its registers are the calculator's own, so a program or a stopwatch split
 * may have changed them meanwhile. That is allowed, but the player is always told.
 */
import { createEffect, on } from 'solid-js';
import type { Game } from '../../match/game.ts';
import { revised } from '../../match/identity.ts';
import { bringBack, restoreRegisters } from '../../match/manage.ts';
import { changedRegisters } from '../../match/ownRegisters.ts';
import type { Page } from '../context.ts';

const NOTICE = 'changed-registers';

/** The Resume button asks first. */
export async function resumeGame({ text, dialogs, notices, session, screen }: Page): Promise<void> {
  const { resume } = screen.shown();
  const changed = changedRegisters(session.desk());
  if (changed.length > 0) {
    const answer = await dialogs.choose(text().questions.resumeChanged(changed));
    if (!answer) return;
    if (answer === true && !(await session.takeRegisters(restoreRegisters))) return;
  }
  resume?.();
  notices.dismiss(NOTICE);
}

/** R/S goes on at once, as on the real machine. A notice offers the way back until the next move. */
export function reportChangedRegisters({ notices, session }: Page): void {
  function offerWayBack(left: Game, changed: readonly number[], { log }: Game): void {
    notices.show(NOTICE, (text) => text.games.resumedChanged(changed), {
      label: (text) => text.games.backToAsLeft,
      run() {
        session.change((desk) =>
          desk.game?.log === log ? bringBack(desk, revised(left, desk.game)) : desk,
        );
        session.send(['RESUME']);
      },
    });
  }

  createEffect(
    on(session.desk, ({ game }, before) => {
      if (!before?.game || game?.log === before.game.log) return;
      const next = game?.id === before.game.id && game.log.events[before.game.log.events.length];
      const wasResumed = typeof next === 'object' && 'resume' in next;
      if (game && wasResumed && game.stage.kind === 'running')
        offerWayBack(before.game, changedRegisters(before), game);
      else notices.dismiss(NOTICE);
    }),
  );
}
