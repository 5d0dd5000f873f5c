/** Finished duels, in the database beside the records. One game of ours can be in any number. */
import { makeDuel, parseDuel } from '../../formats/stored/duel.ts';
import type { Terms } from '../../match/challenge.ts';
import { duelId, joinDuels, type Duel } from '../../match/duel.ts';
import type { Duelist } from '../../match/game.ts';
import type { Database } from '../platform/database.ts';
import { readAll, type Damaged } from '../platform/store.ts';
import { rereader } from './rereader.ts';

const DUEL = 'duel/';

const keyOf = (terms: Terms, friend: Duelist): string => DUEL + duelId(terms, friend);

/** Answers with the duel as it is now kept. A damaged one gives way, since its link is back. */
export async function keepDuel(database: Database, duel: Duel): Promise<Duel> {
  const key = keyOf(duel.terms, duel.friend);
  let joined = duel;
  await database.update(key, (text = '') => {
    const [kept] = readAll([[key, text]], parseDuel).readable;
    joined = kept ? joinDuels(kept, duel) : duel;
    return makeDuel(joined);
  });
  return joined;
}

export const readDuel = (database: Database, terms: Terms, friend: Duelist): Promise<Duel | null> =>
  database
    .get(keyOf(terms, friend))
    .then((text = '') => parseDuel(text))
    .catch(() => null);

const readDuelTexts = rereader(DUEL, parseDuel);

/** Oldest first. */
export async function readDuels(
  database: Database,
): Promise<{ duels: Duel[]; damaged: Damaged[] }> {
  const { readable, damaged } = await readDuelTexts(database);
  return { duels: readable.sort((a, b) => a.finishedAt - b.finishedAt), damaged };
}

export const deleteDuel = (database: Database, { terms, friend }: Duel): Promise<void> =>
  database.write([], [keyOf(terms, friend)]);
