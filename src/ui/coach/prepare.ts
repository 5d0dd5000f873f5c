/** Solves a game's rules while it is being played, so that no hint and no verdict has to wait. */
import { createEffect, createMemo, onCleanup } from 'solid-js';
import type { Page } from '../context.ts';
import { coachesOf } from './coaches.ts';

/** The first throw has the processor to itself. */
const AFTER_THE_FIRST_THROW_MS = 1000;

export function prepareCoach(page: Page): void {
  const { platform, session, screen } = page;
  const rulesInPlay = createMemo(() =>
    screen.runsClocks() ? session.desk().game?.setup.rules : undefined,
  );
  createEffect(() => {
    const rules = rulesInPlay();
    if (!rules) return;
    onCleanup(platform.clock.after(AFTER_THE_FIRST_THROW_MS, () => coachesOf(page).prepare(rules)));
  });
}
