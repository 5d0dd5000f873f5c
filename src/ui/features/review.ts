/** One seat's finished game, move by move against perfect play. */
import { createMemo, createResource, createSignal, type Accessor, type Resource } from 'solid-js';
import type { Decision, Move } from '../../game/move.ts';
import { chaptersOf, movesToReview, recordingOf, type Chapter } from '../../match/history.ts';
import type { Desk } from '../../match/desk.ts';
import type { Review } from '../../solver/review.ts';
import type { Page } from '../state/page.ts';

/** The least that a move of each grade gives away. Below all of them it is as good as the best. */
const GRADES = [
  { grade: 'blunder', from: 5 },
  { grade: 'mistake', from: 1 },
  { grade: 'slip', from: 0.005 },
] as const;

type Grade = (typeof GRADES)[number]['grade'] | 'best';

const gradeOf = (cost: number): Grade => GRADES.find(({ from }) => cost >= from)?.grade ?? 'best';

export interface GradedMove extends Decision {
  /** The calculator and game as the move found them. */
  readonly before: Desk;
  readonly best: Move;
  readonly cost: number;
  readonly grade: Grade;
}

export interface Findings {
  /** To a tenth of a point. Luck takes the rounding, so that they add up as they are shown. */
  readonly sum: Pick<Review, 'mean' | 'luck' | 'skill' | 'score'>;
  /** The expected total at the start, and after each move. */
  readonly course: readonly number[];
  readonly moves: readonly GradedMove[];
}

export const isSerious = (move?: GradedMove): boolean =>
  move?.grade === 'mistake' || move?.grade === 'blunder';

function findingsOf({ score, mean, skill, steps }: Review, chapters: readonly Chapter[]): Findings {
  const [meanTenths, skillTenths] = [Math.round(mean * 10), Math.round(skill * 10)];
  const luckTenths = score * 10 - meanTenths - skillTenths;
  return {
    sum: { mean: meanTenths / 10, luck: luckTenths / 10, skill: skillTenths / 10, score },
    course: [mean, ...steps.map(({ after }) => after)],
    moves: steps.flatMap(({ best, cost }, at) => {
      const chapter = chapters[at];
      if (!chapter?.decision) return [];
      return { ...chapter.decision, before: chapter.before, best, cost, grade: gradeOf(cost) };
    }),
  };
}

interface GameReview {
  readonly seat: Accessor<number>;
  readonly setSeat: (seat: number) => void;
  readonly isPossible: Accessor<boolean>;
  readonly findings: Resource<Findings>;
}

/** Of the replay in view, or else of the player's own game. It starts with the first person. */
export function createReview({ session, view, solver }: Page): GameReview {
  const log = session.current().game?.log;
  const recording = view.viewing()?.recording ?? (log && recordingOf(log));
  const chapters = recording ? chaptersOf(recording) : [];
  const firstPerson = view.setup().seats.findIndex(({ level }) => !level);
  const [seat, setSeat] = createSignal(Math.max(0, firstPerson));
  const reviewed = createMemo(() => movesToReview(chapters, seat()));
  const [findings] = createResource(reviewed, async (own) => {
    const coach = await solver.coachFor(view.setup().rules);
    return findingsOf(await coach.review(own.flatMap(({ decision }) => decision ?? [])), own);
  });
  return { seat, setSeat, isPossible: () => reviewed() !== null, findings };
}
