/** The person whom the coach advises. */
import { createMemo, type Accessor } from 'solid-js';
import { isSameName } from '../../match/names.ts';
import { scoresOf, statistics } from '../../match/records.ts';
import { oncePerPage, type Page } from '../context.ts';
import { recordsOf } from '../records/records.ts';

/** The seat of the person who is to move, or who last was. */
export const personsSeatOf = oncePerPage(({ session }) => {
  const seat = createMemo((before: number) => {
    const { game } = session.desk();
    const people = game?.setup.seats.flatMap(({ level }, at) => (level ? [] : at)) ?? [];
    return [game?.seat ?? 0, before].find((it) => people.includes(it)) ?? people[0] ?? 0;
  }, 0);
  return seat;
});

/** Their best score under the rules in view. Null if there is none, or while the records load. */
export function createPersonalBest(page: Page): Accessor<number | null> {
  const [records, personsSeat] = [recordsOf(page), personsSeatOf(page)];
  const best = createMemo(() => {
    const { rules, seats } = page.screen.setup();
    const name = seats[personsSeat()]?.name ?? null;
    const own = scoresOf(records.all(), rules).filter(
      (it) => isSameName(it.name, name) && !it.isComputer,
    );
    return statistics(own)[0]?.best ?? null;
  });
  return best;
}
