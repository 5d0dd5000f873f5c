/** The records, one rule set at a time. */
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import { makeCsv } from '../../formats/csv.ts';
import { sum } from '../../game/dice.ts';
import { distinctGames, scoreAlike } from '../../game/likeness.ts';
import { isHouse, type Rules } from '../../game/rules.ts';
import { dailyStreak } from '../../match/streak.ts';
import type { PlayerName } from '../../match/game.ts';
import { groupedByName } from '../../match/names.ts';
import { allScoresOf, scoresOf, type GameRecord } from '../../match/records.ts';
import { RULE_SETS } from '../../variants/ruleSets.ts';
import type { Page } from '../context.ts';
import { watchGame } from '../replay/sources.ts';
import { nameAmong } from '../rules/ownRules.ts';
import type { Confirmation } from '../shell/dialogs.ts';
import { showDamageNotice } from '../shell/notices.ts';
import { deleteRecords, readLog } from './archive.ts';
import { archiveChangesOf, recordsOf } from './records.ts';

export const MOST_CHARTED = 200;
/** A line through fewer scores would show a trend where there is none. */
const FEWEST_CHARTED = 5;
const GAMES_A_PAGE = 20;

export type RecordBook = ReturnType<typeof createRecordBook>;

export function createRecordBook(page: Page) {
  const { text, platform, dialogs, screen } = page;
  const { database } = platform;

  const { all: records, damaged, state, retryIfFailed } = recordsOf(page);
  retryIfFailed();
  createEffect(on(damaged, ({ length }) => length > 0 && showDamageNotice(page)));

  const played = createMemo(() => [
    ...new Set(
      records()
        .map((it) => it.rules)
        .reverse(),
    ),
  ]);
  /** Rules that score alike share their records, and are known under their latest name. */
  const known = createMemo(() => {
    const own = page.preferences.settings().houseRules;
    return distinctGames([...RULE_SETS, ...own, screen.setup().rules, ...played()]);
  });
  const ruleSets = createMemo(() =>
    known().filter((one) => played().some((it) => scoreAlike(it, one))),
  );
  const [wanted, setWanted] = createSignal(screen.setup().rules);
  /** At first the rules in view, or the last that were played if those never were. */
  const rules = createMemo(() => {
    const listed = (one?: Rules): Rules | undefined =>
      one && ruleSets().find((it) => scoreAlike(it, one));
    return listed(wanted()) ?? listed(records().at(-1)?.rules) ?? wanted();
  });
  /**
   * Editing the scoring of house rules leaves two rule sets of one name. The older one gets the
   * date of its last game.
   */
  function datedName(listed: Rules): string {
    const name = text().rules.name(listed);
    if (known().find((it) => text().rules.name(it) === name) === listed) return name;
    const last = records().findLast((record) => scoreAlike(record.rules, listed));
    return last ? text().records.lastPlayed(name, last.finishedAt) : name;
  }
  function nameOf(named: Rules): string {
    const listed = ruleSets().find((it) => scoreAlike(it, named)) ?? named;
    return nameAmong(ruleSets(), listed, datedName);
  }
  /** The other rule sets that had the chosen one's name, with other scoring. */
  const namesakes = createMemo(() => {
    const named = played().filter(({ name }) => name === rules().name);
    const others = isHouse(rules()) ? distinctGames(named) : [];
    return others.filter((it) => !scoreAlike(it, rules()));
  });
  /** Every game under the chosen rules, oldest first. */
  const games = createMemo(() => {
    const alike = played().filter((it) => scoreAlike(it, rules()));
    return records().filter((it) => alike.includes(it.rules));
  });
  /** The scores of those that count. */
  const scores = createMemo(() => scoresOf(games()));
  /** The games, newest first, so many at a time. */
  const pages = createMemo(() => {
    const newest = games().toReversed();
    return Array.from({ length: Math.ceil(newest.length / GAMES_A_PAGE) }, (_, at) =>
      newest.slice(at * GAMES_A_PAGE, (at + 1) * GAMES_A_PAGE),
    );
  });
  const [wantedPage, setPageIndex] = createSignal(0);
  const pageIndex = createMemo(() => Math.min(wantedPage(), pages().length - 1));
  const [openedId, setOpenedId] = createSignal<string>();

  /** Each person's scores, newest first. Whoever played last comes first. */
  const byPerson = createMemo(() => {
    const ofPeople = scores().filter(({ isComputer }) => !isComputer);
    return groupedByName(ofPeople.reverse(), ({ name }) => name);
  });
  const people = createMemo(() => byPerson().map(([last]) => last?.name ?? null));
  const [chosen, setPerson] = createSignal<PlayerName>();
  /** The chosen person's, oldest first. */
  const personsScores = createMemo(() => {
    const own = byPerson().find(([last]) => last?.name === chosen()) ?? byPerson()[0];
    return own?.toReversed() ?? [];
  });
  const person = (): PlayerName | undefined => personsScores().at(-1)?.name;

  /** That person's latest scores, once there are enough for a chart. */
  const charted = createMemo(() => {
    const points = personsScores()
      .slice(-MOST_CHARTED)
      .map(({ score }) => score);
    return points.length < FEWEST_CHARTED ? null : { points, average: sum(points) / points.length };
  });

  async function deleteIfAgreed(
    question: Confirmation,
    doomed: readonly GameRecord[],
  ): Promise<void> {
    if (!(await dialogs.ask(question))) return;
    await deleteRecords(database, doomed);
    archiveChangesOf(page).announce();
  }

  return {
    rules,
    ruleSets,
    nameOf,
    namesakes,
    setRules(chosen: Rules): void {
      setWanted(chosen);
      setPageIndex(0);
    },
    games,
    pages,
    pageIndex,
    setPageIndex,
    /** The record of the game that is open, for as long as it has one. */
    opened: (): GameRecord | undefined => records().find(({ id }) => id === openedId()),
    openGame: ({ id }: GameRecord): void => void setOpenedId(id),
    closeGame: (): void => void setOpenedId(),
    scores,
    /** Says why there are no scores to show. */
    whyNone(): string {
      const [words, now] = [text().records, state()];
      return now === 'read' ? words.none : words[now];
    },
    people,
    person,
    setPerson,
    personsScores,
    charted,
    /** Whether there is no record under any rules. */
    isEmpty: () => records().length === 0,
    async watch(record: GameRecord): Promise<void> {
      const log = await readLog(database, record);
      if (!log) throw new Error(text().records.keysAreDamaged);
      watchGame(page, text().records.replayTitle(record.finishedAt), log);
    },
    exportAll: () => platform.download('hp41-yams-scores.csv', makeCsv(allScoresOf(records()))),
    clear(): Promise<void> {
      const endsStreak = dailyStreak(games(), new Date(platform.clock.now())) > 0;
      return deleteIfAgreed(text().questions.clearRecords(nameOf(rules()), endsStreak), games());
    },
    remove: (record: GameRecord) => deleteIfAgreed(text().questions.deleteRecord, [record]),
  };
}
