/** One seat's finished game, move by move against perfect play. */
import { createMemo, createSignal } from 'solid-js';
import { EMPTY_CARD } from '../../game/card.ts';
import { sum } from '../../game/dice.ts';
import type { UngradedTurn } from '../../game/move.ts';
import { firstPersonsSeat, nameAt, type Game, type PlayerName } from '../../match/game.ts';
import { isRight, playedIn, ungradedIn } from '../../match/grading.ts';
import { chaptersOf, movesToReview, recordingOf, type Chapter } from '../../match/history.ts';
import type { Coach } from '../../solver/coach.ts';
import type { Review } from '../../solver/review.ts';
import type { Page } from '../context.ts';
import { replayOf } from '../replay/replay.ts';
import { coachesOf, createAnswer } from './coaches.ts';
import { explained, judged, type Explained, type JudgedMove } from './judging.ts';
import type { Exercise } from './practice.ts';

const MOST_COSTLY = 3;

/** A hundredth of the chance of winning weighs about as much as a point. */
const weightOf = ({ grade, givenAway, chanceLost }: JudgedMove): number =>
  grade === 'unwise' ? chanceLost * 100 : givenAway;

export const isGraded = (step: JudgedMove | UngradedTurn): step is JudgedMove => 'grade' in step;

export interface Findings {
  /**
   * To a tenth of a point. Luck is worked out from the rounded figures, so that they add up as they
   * are shown.
   */
  readonly sum: Pick<Review, 'mean' | 'luck' | 'skill' | 'ungraded' | 'score'>;
  /** The part of skill's points that bought a better chance of winning. */
  readonly gambled: number;
  /** The expected total at the start, and after each step. */
  readonly expectedTotals: readonly number[];
  /** All that was played, in order. */
  readonly steps: readonly (JudgedMove | UngradedTurn)[];
  /** Those steps that could be graded. */
  readonly moves: readonly JudgedMove[];
  /** The worst of them, worst first. */
  readonly costliest: readonly JudgedMove[];
}

const toTenth = (points: number): number => Math.round(points * 10) / 10;

async function findingsOf(coach: Coach, chapters: readonly Chapter[]): Promise<Findings> {
  const played = chapters.flatMap((it) => playedIn(it) ?? ungradedIn(it) ?? []);
  const steps = await Promise.all(played.map((it) => ('move' in it ? judged(coach, it) : it)));
  const moves = steps.filter(isGraded);
  const review = await coach.review(steps);
  const [mean, skill, ungraded] = [
    toTenth(review.mean),
    toTenth(review.skill),
    toTenth(review.ungraded),
  ];
  const { score } = review;
  return {
    sum: { mean, luck: toTenth(score - mean - skill - ungraded), skill, ungraded, score },
    gambled: sum(moves.filter(({ grade }) => grade === 'gamble').map(({ cost }) => cost)),
    expectedTotals: review.expectedTotals,
    steps,
    moves,
    costliest: moves
      .filter((move) => !isRight(move))
      .sort((a, b) => weightOf(b) - weightOf(a))
      .slice(0, MOST_COSTLY),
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
    const played = chapter.decision ?? ungradedIn(chapter);
    return played && seat >= 0 ? { seat, ...played } : [];
  });
  const start = await coach.winningChances(bySeat.map(() => EMPTY_CARD));
  const steps = await coach.reviewChances(bySeat.length, decisions);
  return start.map((first, seat) => [first, ...steps.map((chances) => chances[seat] ?? 0)]);
}

export type GameReview = ReturnType<typeof createReview>;

/** Of the game that is given, or else of the one in view. It starts with the first person. */
export function createReview(page: Page, given?: Game) {
  const { session, screen } = page;
  const log = (given ?? session.desk().game)?.log;
  const watched = given ? undefined : replayOf(page).current()?.chapters;
  const chapters = watched ?? (log ? chaptersOf(recordingOf(log)) : []);
  const setup = given?.setup ?? screen.setup();
  const { rules, seats } = setup;
  const coach = (): Promise<Coach> => coachesOf(page).coachFor(rules);
  const bySeat = seats.map((_, seat) => movesToReview(chapters, seat));
  const [seat, setSeat] = createSignal(firstPersonsSeat(setup));
  const name = (): PlayerName => nameAt(setup, seat());
  const reviewed = (): readonly Chapter[] | null => bySeat[seat()] ?? null;
  const findings = createAnswer(reviewed, async (own) => findingsOf(await coach(), own));

  // The chances take the longest, so they are asked for once the rest is on the screen.
  const isTime = createMemo((was) => was || findings.value() !== undefined, false);
  const hasChances = seats.length > 1 && !bySeat.includes(null);
  const chances = createAnswer(
    () => (hasChances && isTime() ? bySeat : null),
    async () => chancesOf(await coach(), chapters, bySeat),
  );

  return {
    setup,
    rules,
    seat,
    setSeat,
    name,
    explain: async (move: JudgedMove): Promise<Explained | null> =>
      explained(await coach(), rules, move),
    isPossible: () => reviewed() !== null,
    findings,
    /** Only with several seats, all of which can be reviewed. Empty until they are worked out. */
    chances: () => (hasChances && !chances.failure() ? (chances.value() ?? []) : undefined),
    retry: (move: JudgedMove): Exercise[] => [{ ...move, rules, name: name() }],
  };
}
