/**
 * What each person gives away, game by game. Games are graded from their logs while the records
 * are open, each once, so that play never shares its time or its solver with this.
 */
import { createEffect, createMemo, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { sum } from '../../game/dice.ts';
import type { Box, Rules } from '../../game/rules.ts';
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
import type { Coach } from '../ports.ts';
import type { Page } from '../state/page.ts';
import { readGrading, readLog, writeGrading } from '../storage/archive.ts';
import { allJudged } from './judging.ts';
import type { Exercise, Lesson } from './practice.ts';
import { MOST_CHARTED, type RecordBook } from './records.ts';

const LATELY = 5;
const MOST_EXERCISES = 10;

export interface Progress {
  readonly people: Accessor<readonly PlayerName[]>;
  readonly person: Accessor<PlayerName | undefined>;
  readonly setPerson: (name: PlayerName) => void;
  /** Undefined until the stored gradings have been read. */
  readonly gamesToGrade: Accessor<number | undefined>;
  readonly failure: Accessor<string | null>;
  /** The points given away in each game, oldest first. */
  readonly course: Accessor<readonly number[]>;
  readonly average: Accessor<number>;
  /** Once there are as many games before the latest few. */
  readonly trend: Accessor<{ games: number; lately: number; before: number } | null>;
  /** Points a game, most first. */
  readonly boxes: Accessor<readonly { readonly box: Box; readonly points: number }[]>;
  readonly mistakes: Accessor<{ readonly learned: number; readonly all: number }>;
  /** The worst mistakes that are not yet learned, or the worst of all once every one is. */
  readonly lesson: () => Promise<Lesson>;
}

const meanOf = (numbers: readonly number[]): number => sum(numbers) / (numbers.length || 1);

/** A game taken over from a replay begins with moves that may be somebody else's. */
const isOwnPlay = ({ isComputer, exclusions }: Score): boolean =>
  !isComputer && !exclusions.includes('replay');

/**
 * Coaches that open when first asked for, and close with their owner or when other rules are shown.
 * Rule sets that score alike share their records, but not the names of their boxes.
 */
function createOwnCoaches({ ports }: Page, shown: Accessor<Rules>): Lesson['coachFor'] {
  const coaches = new Map<Rules, Promise<Coach>>();
  function closeAll(): void {
    for (const coach of coaches.values()) coach.then((it) => it.close()).catch(() => {});
    coaches.clear();
  }
  createEffect(on(shown, () => onCleanup(closeAll)));
  return (rules) => {
    const coach = coaches.get(rules) ?? ports.openCoach(rules, () => {});
    coaches.set(rules, coach);
    return coach;
  };
}

/** Each person's moves, where their card can be reviewed. */
async function movesOf({ ports }: Page, record: GameRecord): Promise<Map<PlayerName, Chapter[]>> {
  const log = await readLog(ports.database, record);
  const chapters = log ? chaptersOf(recordingOf(log)) : [];
  return new Map(
    log?.setup.seats.flatMap(({ name, level }, seat) => {
      const moves = level ? null : movesToReview(chapters, seat);
      return moves ? [[name, moves] as const] : [];
    }),
  );
}

export function createProgress(page: Page, book: RecordBook): Progress {
  const { database } = page.ports;
  const coachFor = createOwnCoaches(page, book.rules);
  const [gradings, setGradings] = createSignal<ReadonlyMap<string, Grading>>(new Map());
  const [failure, setFailure] = createSignal<string | null>(null);
  const [gamesToGrade, setGamesToGrade] = createSignal<number>();
  const [chosen, setPerson] = createSignal<PlayerName>();
  const scores = createMemo(() => book.scores().filter(isOwnPlay));

  /** If the database refuses it, it is worked out again the next time. */
  function keep({ id }: GameRecord, grading: Grading): void {
    setGradings((known) => new Map(known).set(id, grading));
    writeGrading(database, id, grading).catch(() => {});
  }

  async function gradeAll(records: readonly GameRecord[], isWanted: () => boolean): Promise<void> {
    const stored = await Promise.all(records.map((record) => readGrading(database, record)));
    if (!isWanted()) return;
    setGradings(new Map(records.flatMap(({ id }, at) => (stored[at] ? [[id, stored[at]]] : []))));
    const ungraded = records.filter((_, at) => !stored[at]).reverse();
    for (const [done, record] of ungraded.entries()) {
      setGamesToGrade(ungraded.length - done);
      const people = await movesOf(page, record);
      if (!isWanted()) return;
      const grading = await Promise.all(
        [...people].map(async ([name, moves]) => ({
          name,
          losses: lossesIn(await allJudged(await coachFor(record.rules), moves)),
        })),
      );
      if (!isWanted()) return;
      keep(record, grading);
    }
    setGamesToGrade(0);
  }

  createEffect(
    on(scores, (all) => {
      let wanted = true;
      onCleanup(() => (wanted = false));
      setFailure(null);
      const records = [...new Set(all.map(({ record }) => record))].slice(-MOST_CHARTED);
      gradeAll(records, () => wanted).catch((error) => wanted && setFailure(page.explain(error)));
    }),
  );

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
  const person = createMemo(
    () =>
      people()[
        Math.max(
          people().findIndex((it) => it === chosen()),
          0,
        )
      ],
  );
  const games = createMemo(() => graded().filter(({ name }) => name === person()));
  const course = createMemo(() => games().map(({ losses }) => pointsOf(losses)));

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

  async function lesson(): Promise<Lesson> {
    const worst = (unlearned().length > 0 ? unlearned() : mistakes()).slice(0, MOST_EXERCISES);
    const exercises = worst.map(async ({ record, name, loss }): Promise<Exercise | []> => {
      const chapter = (await movesOf(page, record)).get(name)?.[loss.move];
      const played = chapter && playedIn(chapter);
      return played
        ? { ...played, rules: record.rules, onLearned: () => noteLearned(record, name, loss) }
        : [];
    });
    return {
      coachFor,
      exercises: (await Promise.all(exercises)).flat(),
    };
  }

  function trend(): ReturnType<Progress['trend']> {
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
