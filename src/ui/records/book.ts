/** The records, one rule set at a time. */
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import { makeCsv } from '../../formats/csv.ts';
import { sum } from '../../game/dice.ts';
import { distinctGames, scoreAlike } from '../../game/likeness.ts';
import { isHouse, type Rules } from '../../game/rules.ts';
import type { PlayerName } from '../../match/game.ts';
import { scoresOf, type GameRecord } from '../../match/records.ts';
import { RULE_SETS } from '../../variants/ruleSets.ts';
import type { Page } from '../context.ts';
import { watchGame } from '../replay/sources.ts';
import { nameAmong } from '../rules/ownRules.ts';
import { fullTextOf } from '../shell/fullText.ts';
import { showDamageNotice } from '../shell/notices.ts';
import { clearRecords, readLog } from './archive.ts';
import { archiveChangesOf, recordsOf } from './records.ts';

export const MOST_CHARTED = 200;
/** A line through fewer scores would show a trend where there is none. */
const FEWEST_CHARTED = 5;
const MOST_LISTED = 5;

export type RecordBook = ReturnType<typeof createRecordBook>;

export function createRecordBook(page: Page) {
  const { platform, dialogs, screen } = page;
  const text = fullTextOf(page);
  const { database } = platform;

  const [rules, setRules] = createSignal(screen.setup().rules);
  const { all: records, damaged, state, retryIfFailed } = recordsOf(page);
  retryIfFailed();
  createEffect(on(damaged, ({ length }) => length > 0 && showDamageNotice(page)));

  /** Rules that score alike share their records, and are listed once, under their latest name. */
  const ruleSets = createMemo(() => {
    const played = records().map((record) => record.rules);
    const own = page.preferences.settings().houseRules;
    return distinctGames([...RULE_SETS, ...own, screen.setup().rules, ...played.reverse()]);
  });
  /** An edit that changes a score leaves two rule sets of one name. The later in the list is dated. */
  function datedName(listed: Rules): string {
    const name = text().rules.name(listed);
    if (ruleSets().find((it) => text().rules.name(it) === name) === listed) return name;
    const last = records().findLast((record) => scoreAlike(record.rules, listed));
    return last ? text().records.lastPlayed(name, last.finishedAt) : name;
  }
  function nameOf(wanted: Rules): string {
    const listed = ruleSets().find((it) => scoreAlike(it, wanted)) ?? wanted;
    return nameAmong(ruleSets(), listed, datedName);
  }
  /** Where the games are listed that were played under the chosen name, with other scoring. */
  const namesakes = createMemo(() => {
    const played = records().flatMap((it) => (it.rules.name === rules().name ? it.rules : []));
    const others = isHouse(rules()) ? distinctGames(played) : [];
    return others.filter((it) => !scoreAlike(it, rules()));
  });
  /** The scores under the chosen rules, oldest first. */
  const scores = createMemo(() => scoresOf(records(), rules()));
  /** Whoever played last comes first. */
  const people = createMemo(() => {
    const names = scores().flatMap(({ name, isComputer }) => (isComputer ? [] : [name]));
    return [...new Set(names.reverse())];
  });
  const [chosen, setPerson] = createSignal<PlayerName>();
  const person = createMemo(() =>
    people().some((name) => name === chosen()) ? chosen() : people()[0],
  );

  /** That person's latest scores, once there are enough for a chart. */
  const charted = createMemo(() => {
    const points = scores()
      .filter(({ name, isComputer }) => name === person() && !isComputer)
      .slice(-MOST_CHARTED)
      .map(({ score }) => score);
    return points.length < FEWEST_CHARTED ? null : { points, average: sum(points) / points.length };
  });

  return {
    rules,
    ruleSets,
    nameOf,
    namesakes,
    setRules,
    scores,
    /** Says why there are no scores to show. */
    whyNone(): string {
      const [words, now] = [text().records, state()];
      return now === 'read' ? words.none(nameOf(rules())) : words[now];
    },
    latest: () => scores().slice(-MOST_LISTED).reverse(),
    people,
    person,
    setPerson,
    charted,
    /** Whether there is no record under any rules. */
    isEmpty: () => records().length === 0,
    async watch(record: GameRecord): Promise<void> {
      const log = await readLog(database, record);
      if (!log) throw new Error(text().records.keysAreDamaged);
      watchGame(page, text().records.replayTitle(record.finishedAt), log);
    },
    exportAll: () => platform.download('hp41-yams-scores.csv', makeCsv(scoresOf(records()))),
    async clear(): Promise<void> {
      if (!(await dialogs.ask(text().questions.clearRecords(nameOf(rules()))))) return;
      await clearRecords(database, rules());
      archiveChangesOf(page).announce();
    },
  };
}
