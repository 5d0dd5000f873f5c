/** The one coach. It starts when first wanted, and lasts until its rules are out of use. */
import { createEffect, createMemo, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import type { Rules } from '../../game/rules.ts';
import type { Coach } from '../ports.ts';
import type { Page } from './page.ts';

export interface Solver {
  /** A coach that did not start is forgotten, so asking again tries again. */
  readonly coachFor: (rules: Rules) => Promise<Coach>;
  /** From 0 to 1 while the rules are being solved. */
  readonly progress: Accessor<number | null>;
}

type Needs = Pick<Page, 'ports' | 'session' | 'view'>;

export function createSolver({ ports, session, view }: Needs): Solver {
  const [progress, setProgress] = createSignal<number | null>(null);
  let current: { rules: Rules; coach: Promise<Coach> } | null = null;

  function dismiss(): void {
    // One that never opened has already failed whoever asked for it.
    current?.coach.then((coach) => coach.close()).catch(() => {});
    current = null;
    setProgress(null);
  }

  function coachFor(rules: Rules): Promise<Coach> {
    if (current?.rules === rules) return current.coach;
    dismiss();
    const coach = ports.openCoach(rules, (fraction) => {
      if (current?.coach === coach) setProgress(fraction < 1 ? fraction : null);
    });
    coach.catch(() => current?.coach === coach && dismiss());
    current = { rules, coach };
    return coach;
  }

  const shownRules = createMemo(() => view.setup().rules);
  const ownRules = createMemo(() => session.current().game?.setup.rules);
  createEffect(
    on([shownRules, ownRules], (inUse) => current && !inUse.includes(current.rules) && dismiss()),
  );
  onCleanup(dismiss);

  return { coachFor, progress };
}
