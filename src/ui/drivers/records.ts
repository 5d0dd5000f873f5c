/** Takes seeds and finished games to the archive, and tries again for as long as that fails. */
import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import type { Game } from '../../match/game.ts';
import type { Page } from '../state/page.ts';
import { noteFinished, readUnrecorded } from '../storage/shelf.ts';

const TRY_AGAIN_MS = 5000;

async function updateArchive({ ports, session, archive }: Page): Promise<void> {
  const { database, storage, clock } = ports;
  const { game } = session.current();
  if (!game && readUnrecorded(storage.shared).waiting.length === 0) return;
  const { enterGame, judgeSeed } = await import('../storage/archive.ts');

  // A game can be over without waiting here: it came in a backup, or found no room to wait.
  if (game?.stage.kind === 'over') noteFinished(storage.shared, { game, finishedAt: clock.now() });

  let recordId: string | undefined;
  for (const finished of readUnrecorded(storage.shared).waiting) {
    const entered = await enterGame(database, finished);
    if (game?.stage.kind === 'over' && finished.game.id === game.id) recordId = entered;
    storage.shared.remove(finished.key);
    archive.announce();
  }
  if (!game) return;

  const id = recordId ?? game.id;
  const judged = await judgeSeed(database, { ...game, id });
  const entered = (same: Game): Game => judged(id === same.id ? same : { ...same, id });
  if (!session.inCharge()) return;
  session.change((desk) => {
    const next = desk.game?.id === game.id ? entered(desk.game) : desk.game;
    return next === desk.game ? desk : { ...desk, game: next };
  });
}

export function keepRecords(page: Page): void {
  const { ports, notices, session } = page;
  let queue = Promise.resolve();
  let isQueued = false;
  let hasFailed = false;

  function report(failed: boolean): void {
    if (failed === hasFailed) return;
    hasFailed = failed;
    (failed ? notices.notify : notices.dismiss)((text) => text.notices.notSavingRecords);
  }

  /** One at a time, so that games are entered in the order in which they ended. */
  function update(): void {
    if (isQueued) return;
    isQueued = true;
    queue = queue.then(async () => {
      isQueued = false;
      report(
        await updateArchive(page).then(
          () => false,
          () => true,
        ),
      );
    });
  }

  const milestone = createMemo(() => {
    const { id, stage, players } = session.current().game ?? {};
    return JSON.stringify([id, stage?.kind, players?.map(({ exclusions }) => exclusions)]);
  });
  createEffect(on([session.inCharge, milestone], ([inCharge]) => inCharge && update()));
  onCleanup(ports.clock.every(TRY_AGAIN_MS, () => hasFailed && update()));
}
