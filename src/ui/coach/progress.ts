/**
 * What each person gives away, game by game. Games are graded from their logs while the records
 * are open, each once, so that this never slows down play.
 */
import { createMemo, createSignal } from 'solid-js';
import { sum } from '../../game/dice.ts';
import type { Box } from '../../game/rules.ts';
import type { PlayerName } from '../../match/game.ts';
import {
  isWorthPractice,
  lossesIn,
  playedIn,
  pointsOf,
  type Grading,
  type Loss,
} from '../../match/grading.ts';
import { chaptersOf, movesToReview, recordingOf, type Chapter } from '../../match/history.ts';
import type { GameRecord, Score } from '../../match/records.ts';
import type { Page } from '../context.ts';
import { readGrading, readLog, writeGrading } from '../records/archive.ts';
import { MOST_CHARTED, type RecordBook } from '../records/book.ts';
import { coachesOf, createAnswer } from './coaches.ts';
import { allJudged } from './judging.ts';
import type { Exercise } from './practice.ts';

const LATELY = 5;
const MOST_EXERCISES = 10;

const meanOf = (numbers: readonly number[]): number => sum(numbers) / (numbers.length || 1);

/** A game taken over from a replay begins with moves that may be somebody else's. */
const isOwnPlay = ({ isComputer, exclusions }: Score): boolean =>
  !isComputer && !exclusions.includes('replay');

/** Each person's moves, where their card can be reviewed. */
async function movesOf(
  { platform }: Page,
  record: GameRecord,
): Promise<Map<PlayerName, Chapter[]>> {
  const log = await readLog(platform.database, record);
  const chapters = log ? chaptersOf(recordingOf(log)) : [];
  return new Map(
    log?.setup.seats.flatMap(({ name, level }, seat) => {
      const moves = level ? null : movesToReview(chapters, seat);
      return moves ? [[name, moves] as const] : [];
    }),
  );
}

export type Progress = ReturnType<typeof createProgress>;

export function createProgress(page: Page, book: RecordBook) {
  const { database } = page.platform;
  const { coachFor, keepForRecords } = coachesOf(page);
  keepForRecords(book.rules);
  const [gradings, setGradings] = createSignal<ReadonlyMap<string, Grading>>(new Map());
  /** Undefined until the stored gradings have been read. */
  const [gamesToGrade, setGamesToGrade] = createSignal<number>();
  const [chosen, setPerson] = createSignal<PlayerName>();
  const scores = createMemo(() => book.scores().filter(isOwnPlay));

  /** If the database refuses it, it is worked out again the next time. */
  function keep({ id }: GameRecord, grading: Grading): void {
    setGradings((known) => new Map(known).set(id, grading));
    writeGrading(database, id, grading).catch(() => {});
  }

  async function gradeAll(all: readonly Score[], signal: AbortSignal): Promise<void> {
    const records = [...new Set(all.map(({ record }) => record))].slice(-MOST_CHARTED);
    const stored = await Promise.all(records.map((record) => readGrading(database, record)));
    if (signal.aborted) return;
    setGradings(new Map(records.flatMap(({ id }, at) => (stored[at] ? [[id, stored[at]]] : []))));
    const ungraded = records.filter((_, at) => !stored[at]).reverse();
    for (const [done, record] of ungraded.entries()) {
      setGamesToGrade(ungraded.length - done);
      const people = await movesOf(page, record);
      if (signal.aborted) return;
      const grading = await Promise.all(
        [...people].map(async ([name, moves]) => ({
          name,
          losses: lossesIn(await allJudged(await coachFor(record.rules), moves)),
        })),
      );
      if (signal.aborted) return;
      keep(record, grading);
    }
    setGamesToGrade(0);
  }

  const { failure } = createAnswer(() => scores(), gradeAll);

  const graded = createMemo(() =>
    scores().flatMap(({ name, record }) => {
      const own = gradings()
        .get(record.id)
        ?.find((it) => it.name === name);
      return own ? { ...own, record } : [];
    }),
  );
  /** Whoever played last comes first. */
  const people = createMemo(() => [
    ...new Set(
      graded()
        .map(({ name }) => name)
        .reverse(),
    ),
  ]);
  const person = createMemo(() =>
    people().some((name) => name === chosen()) ? chosen() : people()[0],
  );
  const games = createMemo(() => graded().filter(({ name }) => name === person()));
  /** The points given away in each game, oldest first. */
  const course = createMemo(() => games().map(({ losses }) => pointsOf(losses)));

  /** The points given away in each box, for an average game, most first. */
  const boxes = createMemo(() => {
    const losses = games().flatMap((game) => game.losses);
    const lostIn = (box: Box): number => pointsOf(losses.filter((it) => it.box === box.id));
    return book
      .rules()
      .boxes.map((box) => ({ box, points: lostIn(box) / games().length }))
      .filter(({ points }) => points >= 0.05)
      .sort((a, b) => b.points - a.points);
  });

  const mistakes = createMemo(() =>
    games()
      .flatMap((game) => game.losses.filter(isWorthPractice).map((loss) => ({ ...game, loss })))
      .sort((a, b) => b.loss.points - a.loss.points),
  );
  const unlearned = createMemo(() => mistakes().filter(({ loss }) => !loss.isLearned));

  function noteLearned(record: GameRecord, name: PlayerName, { move }: Loss): void {
    const learned = (loss: Loss): Loss =>
      loss.move === move ? { ...loss, isLearned: true } : loss;
    const grading = gradings()
      .get(record.id)
      ?.map((it) => (it.name === name ? { name, losses: it.losses.map(learned) } : it));
    if (grading) keep(record, grading);
  }

  /** The worst mistakes that are not yet learned, or the worst of all once every one is. */
  async function lesson(): Promise<Exercise[]> {
    const worst = (unlearned().length > 0 ? unlearned() : mistakes()).slice(0, MOST_EXERCISES);
    const exercises = worst.map(async ({ record, name, loss }): Promise<Exercise | []> => {
      const chapter = (await movesOf(page, record)).get(name)?.[loss.move];
      const played = chapter && playedIn(chapter);
      return played
        ? { ...played, rules: record.rules, onLearned: () => noteLearned(record, name, loss) }
        : [];
    });
    return (await Promise.all(exercises)).flat();
  }

  /** The latest few games against all before them, once there are enough of both. */
  function trend(): { games: number; lately: number; before: number } | null {
    if (course().length < 2 * LATELY) return null;
    const [before, lately] = [course().slice(0, -LATELY), course().slice(-LATELY)];
    return { games: LATELY, lately: meanOf(lately), before: meanOf(before) };
  }

  return {
    people,
    person,
    setPerson,
    gamesToGrade,
    failure,
    course,
    average: () => meanOf(course()),
    trend,
    boxes,
    mistakes: () => ({ learned: mistakes().length - unlearned().length, all: mistakes().length }),
    lesson,
  };
}
