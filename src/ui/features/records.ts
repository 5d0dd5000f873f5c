/** The records, one rule set at a time. */
import { createMemo, createSignal, type Accessor } from 'solid-js';
import { makeCsv } from '../../formats/csv.ts';
import { sum } from '../../game/dice.ts';
import { distinctGames } from '../../game/likeness.ts';
import type { Rules } from '../../game/rules.ts';
import { scoresOf, type GameRecord, type Score } from '../../match/records.ts';
import { RULE_SETS } from '../../variants/ruleSets.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { clearRecords, readLog } from '../storage/archive.ts';
import { createRecorded } from './recorded.ts';
import { watchGame } from './watch.ts';

export const MOST_CHARTED = 200;
const MOST_LISTED = 5;

export interface RecordBook {
  readonly rules: Accessor<Rules>;
  /** Rules that score alike share their records, and are listed once, under their latest name. */
  readonly ruleSets: Accessor<readonly Rules[]>;
  readonly setRules: (rules: Rules) => void;
  /** Under these rules, oldest first. */
  readonly scores: Accessor<readonly Score[]>;
  /** Newest first. */
  readonly latest: Accessor<readonly Score[]>;
  readonly charted: Accessor<{ readonly points: readonly number[]; readonly average: number }>;
  /** Under all rules. */
  readonly isEmpty: Accessor<boolean>;
  readonly watch: (record: GameRecord) => Promise<void>;
  readonly exportAll: () => void;
  readonly clear: () => Promise<void>;
}

export function createRecordBook(page: Page): RecordBook {
  const { ports, text, notices, dialogs, archive, view } = withAllWords(page);
  const { database } = ports;

  const [rules, setRules] = createSignal(view.setup().rules);
  const records = createRecorded(page, notices.reportDamage);
  const ruleSets = createMemo(() => {
    const played = records().map((record) => record.rules);
    const own = page.preferences.settings().houseRules;
    return distinctGames([...RULE_SETS, view.setup().rules, ...own, ...played.reverse()]);
  });
  const scores = createMemo(() => scoresOf(records(), rules()));
  const charted = createMemo(() => {
    const points = scores()
      .filter(({ isComputer }) => !isComputer)
      .slice(-MOST_CHARTED)
      .map(({ score }) => score);
    return { points, average: sum(points) / (points.length || 1) };
  });

  return {
    rules,
    ruleSets,
    setRules,
    scores,
    latest: () => scores().slice(-MOST_LISTED).reverse(),
    charted,
    isEmpty: () => records().length === 0,
    async watch(record) {
      const log = await readLog(database, record);
      if (!log) throw new Error(text().records.keysAreDamaged);
      watchGame(page, text().records.replayTitle(record.finishedAt), log);
    },
    exportAll: () => ports.exports.download('hp41-yams-scores.csv', makeCsv(scoresOf(records()))),
    async clear() {
      if (!(await dialogs.ask(text().questions.clearRecords(text().rules.name(rules()))))) return;
      await clearRecords(database, rules());
      archive.announce();
    },
  };
}
