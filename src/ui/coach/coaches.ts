/** The page's coaches, one for each rule set in use, and the one way to await their answers. */
import { createEffect, createMemo, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { scoreAlike } from '../../game/likeness.ts';
import type { Rules } from '../../game/rules.ts';
import type { Coach } from '../../solver/coach.ts';
import { needsTable, type Level } from '../../solver/levels.ts';
import { explain } from '../../text/problem.ts';
import { oncePerPage } from '../context.ts';
import type { Wording } from '../shell/notices.ts';

/** Opening a coach fails with this. Its message is the browser's, and may be empty. */
export class SolverDidNotStart extends Error {}

/**
 * Solving blocks its worker. The computer's levels that need no table use a second worker, so that
 * they can play meanwhile.
 */
type Thread = 'withTable' | 'withoutTable';

interface Running {
  readonly coaches: Partial<Record<Thread, Promise<Coach>>>;
  readonly stop: AbortController;
  /** Whether anything has been asked that needs the table, other than to prepare it. */
  isAwaited: boolean;
}

/** A coach starts when it is first asked for, and stops once its rules are out of use. */
export const coachesOf = oncePerPage(({ platform, session, screen }) => {
  const running = new Map<Rules, Running>();
  const [progress, setProgress] = createSignal<number | null>(null);
  const [kept, setKept] = createSignal<readonly Accessor<Rules>[]>([]);

  function close(rules: Rules): void {
    running.get(rules)?.stop.abort();
    running.delete(rules);
    setProgress(null);
  }

  function runningFor(rules: Rules): Running {
    const found = running.get(rules) ?? {
      coaches: {},
      stop: new AbortController(),
      isAwaited: false,
    };
    running.set(rules, found);
    return found;
  }

  /** A coach that did not start is forgotten, so asking again tries again. */
  function open(rules: Rules, thread: Thread): Promise<Coach> {
    const own = runningFor(rules);
    function report(fraction: number): void {
      if (own.isAwaited) setProgress(fraction < 1 ? fraction : null);
    }
    return (own.coaches[thread] ??= platform
      .openCoach(rules, report, own.stop.signal)
      .catch((error) => {
        own.coaches[thread] = undefined;
        throw error;
      }));
  }

  function coachFor(rules: Rules): Promise<Coach> {
    runningFor(rules).isAwaited = true;
    return open(rules, 'withTable');
  }

  const shownRules = createMemo(() => screen.setup().rules);
  const ownRules = createMemo(() => session.desk().game?.setup.rules);
  const keptRules = (): Rules[] => kept().map((rules) => rules());
  createEffect(
    on([shownRules, ownRules, keptRules], ([shown, own, others]) => {
      for (const rules of running.keys()) {
        const isInUse =
          rules === shown || rules === own || others.some((it) => scoreAlike(rules, it));
        if (!isInUse) close(rules);
      }
    }),
  );
  onCleanup(() => [...running.keys()].forEach(close));

  return {
    coachFor,
    /** The coach that chooses the moves of a computer seat. */
    playerFor: (rules: Rules, level: Level): Promise<Coach> =>
      needsTable(level) ? coachFor(rules) : open(rules, 'withoutTable'),
    /**
     * Solves in the background. A failure is ignored here: the first real question tries again, and
     * reports it.
     */
    prepare: (rules: Rules): void =>
      void open(rules, 'withTable')
        .then((coach) => coach.prepare())
        .catch(() => {}),
    /** From 0 to 1 while somebody waits for a rule set to be solved. */
    progress,
    /** While the caller lives, keeps the coaches of all rules that score as these do. */
    keep(rules: Accessor<Rules>): void {
      setKept((all) => [...all, rules]);
      onCleanup(() => setKept((all) => all.filter((it) => it !== rules)));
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
    /** The last answer and the last failure, even if they belong to an earlier question. */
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
