/** Tells the archive of each game as it starts and as it ends. */
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import { exclude, gameId } from '../../match/table.ts';
import { notify } from '../state/notices.ts';
import { commit, table } from '../state/session.ts';
import { settings } from '../state/settings.ts';

/** The id of the last game that the archive has taken in. */
export const [archivedId, setArchivedId] = createSignal<string>();

async function archive(): Promise<void> {
  const { game, run } = table();
  if (!game) return;
  const [{ seedWasPlayed, enterGame }, { recordOf }] = await Promise.all([
    import('../storage/archive.ts'),
    import('../../match/records.ts'),
  ]);
  const reasons = [
    ...((await seedWasPlayed(game)) ? (['used-seed'] as const) : []),
    ...(run.stage === 'over' && !settings().topten ? (['switched-off'] as const) : []),
  ];
  const judged = (it: typeof game): typeof game =>
    reasons.reduce((so, why) => exclude(so, why), it);
  const now = table().game;
  if (reasons.length > 0 && now?.id === game.id) commit({ ...table(), game: judged(now) });
  if (run.stage !== 'over') return;
  if (await enterGame({ record: recordOf(judged(game), Date.now()), log: game.log })) {
    setArchivedId(game.id);
  } else if (table().game?.id === game.id) {
    // Another tab finished its copy differently, so this one is a second game on the same seed.
    commit({ ...table(), game: { ...game, id: gameId(Date.now(), game.log.seed) } });
  }
}

export function keepRecords(): void {
  const milestone = createMemo(() => `${table().game?.id} ${table().run.stage}`);
  const complain = (): void =>
    notify('Not saving the records: the browser’s database is full or forbidden.');
  createEffect(on(milestone, () => void archive().catch(complain)));
}
