/** The page's coaches, one for each rule set in use, and the one way to await their answers. */
import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  type Accessor,
} from 'solid-js';
import { scoreAlike } from '../../game/likeness.ts';
import type { Rules } from '../../game/rules.ts';
import type { Coach } from '../../solver/coach.ts';
import { explain } from '../../text/problem.ts';
import { oncePerPage } from '../context.ts';
import type { Wording } from '../shell/notices.ts';

/** Opening a coach fails with this. Its message is the browser's, and may be empty. */
export class SolverDidNotStart extends Error {}

/** A coach starts when it is first asked for, and stops once its rules are out of use. */
export const coachesOf = oncePerPage(({ platform, session, screen }) => {
  const running = new Map<Rules, { coach: Promise<Coach>; stop: AbortController }>();
  const [progress, setProgress] = createSignal<number | null>(null);
  const [rulesInRecords, setRulesInRecords] = createSignal<Rules | null>(null);

  function close(rules: Rules): void {
    running.get(rules)?.stop.abort();
    running.delete(rules);
    setProgress(null);
  }

  /** A coach that did not start is forgotten, so asking again tries again. */
  function coachFor(rules: Rules): Promise<Coach> {
    const known = running.get(rules);
    if (known) return known.coach;
    const stop = new AbortController();
    const report = (fraction: number): void => void setProgress(fraction < 1 ? fraction : null);
    const coach = platform.openCoach(rules, report, stop.signal);
    coach.catch(() => stop.signal.aborted || close(rules));
    running.set(rules, { coach, stop });
    return coach;
  }

  const shownRules = createMemo(() => screen.setup().rules);
  const ownRules = createMemo(() => session.desk().game?.setup.rules);
  createEffect(
    on([shownRules, ownRules, rulesInRecords], ([shown, own, recorded]) => {
      for (const rules of running.keys()) {
        const isInUse =
          rules === shown || rules === own || (recorded && scoreAlike(rules, recorded));
        if (!isInUse) close(rules);
      }
    }),
  );
  onCleanup(() => [...running.keys()].forEach(close));

  return {
    coachFor,
    /** From 0 to 1 while a rule set is being solved. */
    progress,
    /** While the caller lives, keeps the coaches of all games that are recorded under `rules`. */
    keepForRecords(rules: Accessor<Rules>): void {
      createComputed(() => setRulesInRecords(rules()));
      onCleanup(() => setRulesInRecords(null));
    },
  };
});

const explainFailure =
  (error: unknown): Wording =>
  (text) =>
    error instanceof SolverDidNotStart
      ? text.notices.solverDidNotStart(error.message)
      : explain(error, text);

/**
 * Asks whenever there is a new question. An answer that comes after its question has been replaced
 * is dropped, and a long task can see that from `signal`.
 */
export function createAnswer<Question extends object, Value>(
  readQuestion: () => Question | null | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Value>,
) {
  const question = createMemo(readQuestion);
  const [last, setLast] = createSignal<{ asked: Question; value?: Value; failure?: Wording }>();
  createEffect(
    on(question, (asked) => {
      if (!asked) return;
      const replaced = new AbortController();
      onCleanup(() => replaced.abort());
      ask(asked, replaced.signal).then(
        (value) => replaced.signal.aborted || setLast({ asked, value }),
        (error) => replaced.signal.aborted || setLast({ asked, failure: explainFailure(error) }),
      );
    }),
  );
  const current = createMemo(() => (last()?.asked === question() ? last() : undefined));
  return {
    value: (): Value | undefined => current()?.value,
    failure: (): Wording | undefined => current()?.failure,
    /** These two are of the question before, until this one is answered. */
    lastValue: (): Value | undefined => last()?.value,
    lastFailure: (): Wording | undefined => last()?.failure,
    isPending: (): boolean => Boolean(question()) && !current(),
  };
}

/** A memo for a question of plain data, which is not asked again while it reads the same. */
export function createQuestion<Question>(read: () => Question | null): Accessor<Question | null> {
  const question = createMemo(read, null, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  return question;
}
