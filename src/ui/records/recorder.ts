/** Keeps the archive and the desk's game in step, and tries again for as long as that fails. */
import { createComputed, createMemo, on, onCleanup } from 'solid-js';
import type { Desk } from '../../match/desk.ts';
import { afterSeedCheck } from '../../match/eligibility.ts';
import type { Game } from '../../match/game.ts';
import { follows, isLater } from '../../match/identity.ts';
import { unfinishedGame, withVersion } from '../../match/manage.ts';
import { deskAfter, hadUsedSeed } from '../../match/records.ts';
import { oncePerPage, type Page } from '../context.ts';
import { noteForRecords, readRecordUpdates } from '../storage/recordUpdates.ts';
import { claimSeed } from './archive.ts';
import { applyUpdate, findRecorded, type Recorded } from './oneRecord.ts';
import { archiveChangesOf } from './records.ts';

const TRY_AGAIN_MS = 5000;

/** Notes a game as it now stands, if it is over or may have been before a take-back. */
export function noteGame({ platform: { storage, clock } }: Page, desk: Desk): void {
  const { game } = desk;
  const unfinished = unfinishedGame(desk);
  if (game?.stage.kind === 'over')
    noteForRecords(storage.shared, { kind: 'revised', game, finishedAt: clock.now() });
  else if (unfinished && unfinished.revisions.length > 0)
    noteForRecords(storage.shared, { kind: 'reopened', game: unfinished });
}

/**
 * The desk with the archive's version of its game, if that is the later: an old backup was
 * imported, or localStorage refused the last moves. A finished fork also takes the id that its
 * record got.
 */
function caughtUp(desk: Desk, game: Game, recorded: Recorded): Desk {
  const later = isLater(recorded, game) && deskAfter(recorded.record, recorded.log);
  if (later) return withVersion(desk, later);
  const needsId = game.id !== recorded.id && follows(recorded, game);
  return needsId ? { ...desk, game: { ...game, id: recorded.id } } : desk;
}

/** Brings to the desk's game what only the archive knows of it. */
async function updateDesk({ platform: { database }, leader, session }: Page): Promise<void> {
  const { game } = session.desk();
  if (!game) return;
  const recorded = await findRecorded(database, game);
  const seedWasPlayed = recorded ? hadUsedSeed(recorded.record) : await claimSeed(database, game);
  if (!leader.isMine()) return;
  await session.change((before) => {
    if (before.game?.id !== game.id) return before;
    const desk = recorded ? caughtUp(before, before.game, recorded) : before;
    const judged = desk.game && afterSeedCheck(desk.game, seedWasPlayed);
    return judged === desk.game ? desk : { ...desk, game: judged };
  });
}

async function updateArchive(page: Page): Promise<void> {
  const { platform, leader } = page;
  if (!leader.isMine()) return;
  const { database, storage } = platform;
  for (const update of readRecordUpdates(storage.shared).waiting) {
    if (await applyUpdate(database, update)) archiveChangesOf(page).announce();
    // If another tab leads by now, it will find the update applied, and remove it.
    if (!leader.isMine()) return;
    storage.shared.remove(update.key);
  }
  await updateDesk(page);
}

export const recorderOf = oncePerPage((page) => {
  const { platform, notices, session } = page;
  let queue = Promise.resolve();
  let isQueued = false;
  let hasFailed = false;

  /** One at a time, so that games are entered in the order in which they ended. */
  function update(): Promise<void> {
    if (isQueued) return queue;
    isQueued = true;
    return (queue = queue.then(async () => {
      isQueued = false;
      hasFailed = await updateArchive(page).then(
        () => false,
        () => true,
      );
      notices.showWhile(hasFailed, 'records', (text) => text.notices.notSavingRecords);
    }));
  }

  const milestone = createMemo(() => {
    const { id, revisions, stage, players, log } = session.desk().game ?? {};
    const exclusions = players?.map((player) => player.exclusions);
    return JSON.stringify([
      id,
      revisions?.length,
      stage?.kind === 'over' && log?.events,
      exclusions,
    ]);
  });
  // The game is noted at once, since the next action may replace the desk, which holds its only
  // copy.
  createComputed(
    on([page.leader.isMine, milestone], ([isLeader]) => {
      if (!isLeader) return;
      noteGame(page, session.desk());
      void update();
    }),
  );
  onCleanup(platform.clock.every(TRY_AGAIN_MS, () => hasFailed && update()));
  return {
    /** Looks for waiting updates at once, and resolves when they are applied or have failed. */
    update,
  };
});
