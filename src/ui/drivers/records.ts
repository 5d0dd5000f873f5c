/** Tells the archive of each game as it starts and as it ends. */
import { createEffect, createMemo, on } from 'solid-js';
import { exclude, gameId, type Exclusion, type Game } from '../../match/table.ts';
import type { Page } from '../state/page.ts';

async function archive({ ports, preferences, session }: Page): Promise<void> {
  const { database, clock } = ports;
  const { game, run } = session.current();
  if (!game) return;
  const changeGame = (update: (same: Game) => Game): void =>
    session.change((now) => (now.game?.id === game.id ? { ...now, game: update(now.game) } : now));

  const [{ seedWasPlayed, enterGame }, { recordOf }] = await Promise.all([
    import('../storage/archive.ts'),
    import('../../match/records.ts'),
  ]);
  const reasons: Exclusion[] = [];
  if (await seedWasPlayed(database, game)) reasons.push('used-seed');
  if (run.stage === 'over' && !preferences.settings().topten) reasons.push('switched-off');
  const judged = (it: Game): Game => reasons.reduce((so, why) => exclude(so, why), it);
  if (reasons.length > 0) changeGame(judged);
  if (run.stage !== 'over') return;

  const record = recordOf(judged(game), clock.now());
  if (await enterGame(database, { record, log: game.log })) session.setArchivedId(game.id);
  // Another tab finished its copy differently, so this one is a second game on the same seed.
  else changeGame(() => ({ ...game, id: gameId(clock.now(), game.log.seed) }));
}

export function keepRecords(page: Page): void {
  const { text, notices, session } = page;
  const milestone = createMemo(
    () => `${session.current().game?.id} ${session.current().run.stage}`,
  );
  const complain = (): void => notices.notify(text().notices.notSavingRecords);
  createEffect(on(milestone, () => void archive(page).catch(complain)));
}
