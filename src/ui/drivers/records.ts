/** Tells the archive of each game as it starts and as it ends. */
import { createEffect, createMemo, on } from 'solid-js';
import { statusOf } from '../../match/desk.ts';
import { underRecordKeeping } from '../../match/eligibility.ts';
import { gameId, type Game } from '../../match/game.ts';
import type { Page } from '../state/page.ts';

async function archive({ ports, preferences, session }: Page): Promise<void> {
  const { database, clock } = ports;
  const { game } = session.current();
  if (!game) return;
  const changeGame = (update: (same: Game) => Game): void =>
    session.change((now) => (now.game?.id === game.id ? { ...now, game: update(now.game) } : now));

  const [{ seedWasPlayed, enterGame }, { recordOf }] = await Promise.all([
    import('../storage/archive.ts'),
    import('../../match/records.ts'),
  ]);
  const keeping = {
    seedWasPlayed: await seedWasPlayed(database, game),
    keepsTopTen: preferences.settings().topten,
  };
  const judged = (it: Game): Game => underRecordKeeping(it, keeping);
  if (judged(game) !== game) changeGame(judged);
  if (game.stage.kind !== 'over') return;

  const record = recordOf(judged(game), clock.now());
  if (await enterGame(database, { record, log: game.log })) session.setArchivedId(game.id);
  // Another tab finished its copy differently, so this one is a second game on the same seed.
  else changeGame(() => ({ ...game, id: gameId(clock.now(), game.log.seed) }));
}

export function keepRecords(page: Page): void {
  const { text, notices, session } = page;
  const milestone = createMemo(
    () => `${session.current().game?.id} ${statusOf(session.current())}`,
  );
  const complain = (): void => notices.notify(text().notices.notSavingRecords);
  createEffect(on(milestone, () => void archive(page).catch(complain)));
}
