/** The score that the person at the table has to beat. */
import { createMemo, type Accessor } from 'solid-js';
import { scoresOf, statistics } from '../../match/records.ts';
import type { Page } from '../state/page.ts';
import { createRecorded } from './recorded.ts';

/** Under the rules in view. Null if there is none, or while the records are being read. */
export function createPersonalBest(page: Page): Accessor<number | null> {
  const { view } = page;
  const records = createRecorded(page);
  const best = createMemo(() => {
    const { rules, seats } = view.setup();
    const name = seats[view.personsSeat()]?.name;
    const own = scoresOf(records(), rules).filter((it) => it.name === name && !it.isComputer);
    return statistics(own)[0]?.best ?? null;
  });
  return best;
}
