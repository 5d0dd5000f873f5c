/**
 * What each person gives away, game by game. Games are graded from their logs while the records
 * are open, each once, so that this never slows down play.
 */
import { createMemo, createSignal } from 'solid-js';
import { sum } from '../../game/dice.ts';
import type { PlayerName } from '../../match/game.ts';
import { isWorthPractice, playedIn } from '../../match/grading.ts';
import { chaptersOf, movesToReviewInFull, recordingOf, type Chapter } from '../../match/history.ts';
import {
  MISTAKE_KINDS,
  pointsOf,
  type Grading,
  type Loss,
  type MistakeKind,
} from '../../match/losses.ts';
import type { GameRecord, Score } from '../../match/records.ts';
import type { Page } from '../context.ts';
import { readGrading, readLog, writeGrading } from '../records/archive.ts';
import { MOST_CHARTED, type RecordBook } from '../records/book.ts';
import { coachesOf, createAnswer } from './coaches.ts';
import { allJudged, lossesIn } from './judging.ts';
import type { Exercise } from './practice.ts';

const LATELY = 5;
const MOST_EXERCISES = 10;
const MOST_KINDS = 3;

const meanOf = (numbers: readonly number[]): number => sum(numbers) / (numbers.length || 1);

/** Each person's moves, where their card can be reviewed in full. */
async function movesOf(
  { platform }: Page,
  record: GameRecord,
): Promise<Map<PlayerName, Chapter[]>> {
  const log = await readLog(platform.database, record);
  const chapters = log ? chaptersOf(recordingOf(log)) : [];
  return new Map(
    log?.setup.seats.flatMap(({ name, level }, seat) => {
      const moves = level ? null : movesToReviewInFull(chapters, seat);
      return moves ? [[name, moves] as const] : [];
    }),
  );
}

const lacksKinds = (grading: Grading): boolean =>
  grading.some(({ losses }) => losses.some(({ kind }) => !kind));

/** What practice has put right stays so when a game is graded again. */
function withLearned(losses: readonly Loss[], earlier: readonly Loss[] = []): Loss[] {
  const learned = earlier.filter(({ isLearned }) => isLearned).map(({ move }) => move);
  return losses.map((loss) => ({ ...loss, isLearned: learned.includes(loss.move) }));
}

export function createProgress(page: Page, book: RecordBook) {
  const { database } = page.platform;
  const { coachFor, keep } = coachesOf(page);
  keep(book.rules);
  const [gradings, setGradings] = createSignal<ReadonlyMap<string, Grading>>(new Map());
  /** Undefined until the stored gradings have been read. */
  const [gamesToGrade, setGamesToGrade] = createSignal<number>();

  const scores = createMemo(() => book.scores().filter(({ isComputer }) => !isComputer));

  /** If the database refuses it, it is worked out again the next time. */
  function saveGrading({ id }: GameRecord, grading: Grading): void {
    setGradings((known) => new Map(known).set(id, grading));
    writeGrading(database, id, grading).catch(() => {});
  }

  async function gradeAll(all: readonly Score[], signal: AbortSignal): Promise<void> {
    const records = [...new Set(all.map(({ record }) => record))].slice(-MOST_CHARTED);
    const stored = await Promise.all(records.map((record) => readGrading(database, record)));
    if (signal.aborted) return;
    setGradings(new Map(records.flatMap(({ id }, at) => (stored[at] ? [[id, stored[at]]] : []))));
    const ungraded = records
      .map((record, at) => ({ record, earlier: stored[at] }))
      .filter(({ earlier }) => !earlier || lacksKinds(earlier))
      .reverse();
    for (const [done, { record, earlier }] of ungraded.entries()) {
      setGamesToGrade(ungraded.length - done);
      const people = await movesOf(page, record);
      if (signal.aborted) return;
      const grading = await Promise.all(
        [...people].map(async ([name, moves]) => {
          const coach = await coachFor(record.rules);
          const losses = await lossesIn(coach, await allJudged(coach, moves));
          return {
            name,
            losses: withLearned(losses, earlier?.find((it) => it.name === name)?.losses),
          };
        }),
      );
      if (signal.aborted) return;
      saveGrading(record, grading);
    }
    setGamesToGrade(0);
  }

  const { failure } = createAnswer(() => scores(), gradeAll);

  const games = createMemo(() =>
    book.personsScores().flatMap(({ name, record }) => {
      const own = gradings()
        .get(record.id)
        ?.find((it) => it.name === name);
      return own ? { ...own, record } : [];
    }),
  );
  /** The points given away in each game, oldest first. */
  const lossPerGame = createMemo(() => games().map(({ losses }) => pointsOf(losses)));

  const mistakes = createMemo(() =>
    games()
      .flatMap((game) => game.losses.filter(isWorthPractice).map((loss) => ({ ...game, loss })))
      .sort((a, b) => b.loss.points - a.loss.points),
  );

  /** The kinds of mistake that cost most, each with its points in an average game. */
  const kinds = createMemo(() =>
    MISTAKE_KINDS.map((kind) => {
      const losses = mistakes().flatMap(({ loss }) => (loss.kind === kind ? loss : []));
      return { kind, count: losses.length, points: pointsOf(losses) / games().length };
    })
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.points - a.points)
      .slice(0, MOST_KINDS),
  );

  function noteLearned(record: GameRecord, name: PlayerName, { move }: Loss): void {
    const learned = (loss: Loss): Loss =>
      loss.move === move ? { ...loss, isLearned: true } : loss;
    const grading = gradings()
      .get(record.id)
      ?.map((it) => (it.name === name ? { name, losses: it.losses.map(learned) } : it));
    if (grading) saveGrading(record, grading);
  }

  /** The worst mistakes that are not yet learned, or the worst of all once every one is. */
  async function lesson(kind?: MistakeKind): Promise<Exercise[]> {
    const all = mistakes().filter(({ loss }) => !kind || loss.kind === kind);
    const unlearned = all.filter(({ loss }) => !loss.isLearned);
    const worst = (unlearned.length > 0 ? unlearned : all).slice(0, MOST_EXERCISES);
    const exercises = worst.map(async ({ record, name, loss }): Promise<Exercise | []> => {
      const chapter = (await movesOf(page, record)).get(name)?.[loss.move];
      const played = chapter && playedIn(chapter);
      return played
        ? { ...played, rules: record.rules, name, onLearned: () => noteLearned(record, name, loss) }
        : [];
    });
    return (await Promise.all(exercises)).flat();
  }

  /** The latest few games against all before them, once there are enough of both. */
  function trend(): { games: number; lately: number; before: number } | null {
    if (lossPerGame().length < 2 * LATELY) return null;
    const [before, lately] = [lossPerGame().slice(0, -LATELY), lossPerGame().slice(-LATELY)];
    return { games: LATELY, lately: meanOf(lately), before: meanOf(before) };
  }

  return {
    gamesToGrade,
    failure,
    lossPerGame,
    average: () => meanOf(lossPerGame()),
    trend,
    kinds,
    mistakes: () => ({
      learned: mistakes().filter(({ loss }) => loss.isLearned).length,
      all: mistakes().length,
    }),
    lesson,
  };
}
