/** The score that the person at the table has to beat. */
import { createMemo, createResource, type Accessor } from 'solid-js';
import { scoresOf, statistics, type GameRecord } from '../../match/records.ts';
import type { Page } from '../state/page.ts';
import { readRecords } from '../storage/archive.ts';

/** Under the rules in view. Null if there is none, or while the records are being read. */
export function createPersonalBest({ ports, archive, view }: Page): Accessor<number | null> {
  const load = (): Promise<GameRecord[]> =>
    readRecords(ports.database).then(
      ({ records }) => records,
      () => [],
    );
  const [records] = createResource(archive.revision, load, { initialValue: [] });
  const best = createMemo(() => {
    const { rules, seats } = view.setup();
    const name = seats[view.personsSeat()]?.name;
    const own = scoresOf(records(), rules).filter((it) => it.name === name && !it.isComputer);
    return statistics(own)[0]?.best ?? null;
  });
  return best;
}
