import { createMemo, type Accessor } from 'solid-js';
import { withVerdicts, type GameResult } from '../../match/result.ts';
import type { Page } from '../context.ts';
import { coachesOf, createAnswer } from './coaches.ts';

/** A result has its scores at once, and its verdicts when the coach has given them. */
export function createVerdicts(page: Page, read: Accessor<GameResult>) {
  const { coachFor, keep } = coachesOf(page);
  const bare = createMemo(() => read());
  keep(() => bare().rules);
  const judged = createAnswer(
    () => bare(),
    async (it) => withVerdicts(await coachFor(it.rules), it),
  );
  return {
    result: (): GameResult => judged.value() ?? bare(),
    isPending: judged.isPending,
    failure: judged.failure,
  };
}

export type Verdicts = ReturnType<typeof createVerdicts>;
