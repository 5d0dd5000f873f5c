/** One seat's finished game, move by move against perfect play. */
import { createMemo, createResource, createSignal, type Accessor, type Resource } from 'solid-js';
import { EMPTY_CARD } from '../../game/card.ts';
import { sum } from '../../game/dice.ts';
import type { Desk } from '../../match/desk.ts';
import { chaptersOf, movesToReview, recordingOf, type Chapter } from '../../match/history.ts';
import type { Review } from '../../solver/review.ts';
import type { Coach } from '../ports.ts';
import type { Page } from '../state/page.ts';
import { allJudged, type JudgedMove } from './judging.ts';
import type { Lesson } from './practice.ts';

export interface GradedMove extends JudgedMove {
  /** The calculator and game as the move found them. */
  readonly before: Desk;
}

export interface Findings {
  /** To a tenth of a point. Luck takes the rounding, so that they add up as they are shown. */
  readonly sum: Pick<Review, 'mean' | 'luck' | 'skill' | 'score'>;
  /** The part of skill's points that bought a better chance of winning. */
  readonly gambled: number;
  /** The expected total at the start, and after each move. */
  readonly course: readonly number[];
  readonly moves: readonly GradedMove[];
}

async function findingsOf(coach: Coach, chapters: readonly Chapter[]): Promise<Findings> {
  const moves = await allJudged(coach, chapters);
  const { score, mean, skill, steps } = await coach.review(moves);
  const [meanTenths, skillTenths] = [Math.round(mean * 10), Math.round(skill * 10)];
  const luckTenths = score * 10 - meanTenths - skillTenths;
  return {
    sum: { mean: meanTenths / 10, luck: luckTenths / 10, skill: skillTenths / 10, score },
    gambled: sum(moves.filter(({ grade }) => grade === 'gamble').map(({ cost }) => cost)),
    course: [mean, ...steps.map(({ after }) => after)],
    moves: chapters.flatMap(({ before }, at) => (moves[at] ? { ...moves[at], before } : [])),
  };
}

/** For each seat, its chance at the start and after every move of the game. */
async function chancesOf(
  coach: Coach,
  chapters: readonly Chapter[],
  bySeat: readonly (readonly Chapter[] | null)[],
): Promise<number[][]> {
  const decisions = chapters.flatMap((chapter) => {
    const seat = bySeat.findIndex((own) => own?.includes(chapter));
    return chapter.decision && seat >= 0 ? { seat, ...chapter.decision } : [];
  });
  const start = await coach.winningChances(bySeat.map(() => EMPTY_CARD));
  const steps = await coach.reviewChances(bySeat.length, decisions);
  return start.map((first, seat) => [first, ...steps.map(({ chances }) => chances[seat] ?? 0)]);
}

interface GameReview {
  readonly seat: Accessor<number>;
  readonly setSeat: (seat: number) => void;
  readonly isPossible: Accessor<boolean>;
  readonly findings: Resource<Findings>;
  /** Only with several seats, all of which can be reviewed. Empty until they are worked out. */
  readonly chances: Accessor<readonly (readonly number[])[] | undefined>;
  readonly retry: (move: GradedMove) => Lesson;
}

/** Of the replay in view, or else of the player's own game. It starts with the first person. */
export function createReview({ session, view, solver }: Page): GameReview {
  const log = session.current().game?.log;
  const recording = view.viewing()?.recording ?? (log && recordingOf(log));
  const chapters = recording ? chaptersOf(recording) : [];
  const { rules, seats } = view.setup();
  const coach = (): Promise<Coach> => solver.coachFor(rules);
  const bySeat = seats.map((_, seat) => movesToReview(chapters, seat));
  const firstPerson = seats.findIndex(({ level }) => !level);
  const [seat, setSeat] = createSignal(Math.max(0, firstPerson));
  const reviewed = createMemo(() => bySeat[seat()] ?? null);
  const [findings] = createResource(reviewed, async (own) => findingsOf(await coach(), own));

  // They take the longest, so they are asked for once the rest is on the screen.
  const isTime = createMemo((was) => was || findings.state === 'ready', false);
  const hasChances = seats.length > 1 && !bySeat.includes(null);
  const [chances] = createResource(
    () => hasChances && isTime(),
    async () => chancesOf(await coach(), chapters, bySeat),
  );

  return {
    seat,
    setSeat,
    isPossible: () => reviewed() !== null,
    findings,
    chances: () => (hasChances && !chances.error ? (chances() ?? []) : undefined),
    retry: (move) => ({ coachFor: solver.coachFor, exercises: [{ ...move, rules }] }),
  };
}
