/** Everything that the page keeps, out to one file and back. */
import { makeBackup, parseBackup, type Backup } from '../../formats/backup.ts';
import type { FinishedGame } from '../../formats/stored/record.ts';
import type { RecordUpdate } from '../../formats/stored/recordUpdate.ts';
import { importedSettings } from '../../formats/stored/settings.ts';
import { isRunning, statusOf, type Desk } from '../../match/desk.ts';
import { duelIn, type Duel } from '../../match/duel.ts';
import type { Game } from '../../match/game.ts';
import { areOneGame, follows, isLater } from '../../match/identity.ts';
import { unfinishedGame } from '../../match/manage.ts';
import { recordOf } from '../../match/records.ts';
import { inventoryOf, type Contents, type SetAsideGame } from '../../match/setAside.ts';
import type { Page } from '../context.ts';
import { readArchive, readRecord, wasDeleted } from '../records/archive.ts';
import { keepDuel, readDuels } from '../records/duels.ts';
import { mergeArchive } from '../records/mergeArchive.ts';
import { findRecorded } from '../records/oneRecord.ts';
import { recorderOf } from '../records/recorder.ts';
import { archiveChangesOf } from '../records/records.ts';
import { readRecordUpdates } from '../storage/recordUpdates.ts';
import { readSetAside } from '../storage/setAside.ts';
import { mergeBackup } from './merge.ts';
import { resumeGame } from './resume.ts';

/**
 * The games with a waiting update applied, so that a backup is whole even while the database
 * refuses writes.
 */
function withUpdate(games: readonly FinishedGame[], update: RecordUpdate): readonly FinishedGame[] {
  const { game } = update;
  const old = games.find(({ record, log }) => log && areOneGame({ ...record, log }, game));
  if (old?.log && !isLater(game, { ...old.record, log: old.log })) return games;
  if (update.kind === 'reopened') return games.filter((it) => it !== old);
  const later = { record: recordOf(game, (old?.record ?? update).finishedAt), log: game.log };
  return old ? games.map((it) => (it === old ? later : it)) : [...games, later];
}

const duelsToCome = (update: RecordUpdate): Duel | [] =>
  (update.kind !== 'reopened' && duelIn(update.game, update.finishedAt)) || [];

/** Answers with a warning, if something had to be left out. */
export async function exportBackup(page: Page): Promise<string | undefined> {
  const { text, platform, preferences, session } = page;
  const { shared } = platform.storage;
  // As the leader, this tab is sure to see all that the others have written.
  const { desk, setAside, waiting } = await session.withDesk((newest) => ({
    desk: newest,
    setAside: readSetAside(shared).items,
    ...readRecordUpdates(shared),
  }));
  const { database } = platform;
  const archive = await Promise.all([readArchive(database), readDuels(database)]).catch(() => null);
  const [{ games, seeds }, { duels }] = archive ?? [{ games: [], seeds: {} }, { duels: [] }];

  // The browser that imports this would record the finished game again.
  const isDeleted =
    archive && desk.game?.stage.kind === 'over' && (await wasDeleted(database, desk.game));
  const backup = makeBackup({
    settings: preferences.own(),
    desk: isDeleted ? { ...desk, game: null } : desk,
    setAside,
    games: waiting.reduce(withUpdate, games),
    seeds,
    duels: [...duels, ...waiting.flatMap(duelsToCome)],
  });
  platform.download('hp41-yams-backup.json', backup);
  return archive ? undefined : text().backup.exportedWithoutRecords;
}

const gamesAmong = (items: readonly Contents[]): Game[] =>
  items.flatMap((it) => ('game' in it ? it.game : []));

/** Tells which of these games the archive has played to their end. */
async function findEnded(
  { platform }: Page,
  games: readonly Game[],
): Promise<(item: SetAsideGame) => boolean> {
  const found = await Promise.all(games.map((game) => findRecorded(platform.database, game)));
  const recorded = found.filter((it) => it !== undefined);
  return ({ game }) => recorded.some((it) => follows(it, game));
}

/**
 * The backup's desk, without its finished game if that would be recorded a second time. That
 * happens when the record here has the game's id but other moves, because it was corrected before
 * games had revisions.
 */
async function deskToImport(
  { platform: { database } }: Page,
  { desk, games }: Backup,
): Promise<Desk> {
  const { game } = desk;
  if (game?.stage.kind !== 'over' || !games.some(({ record }) => record.id === game.id))
    return desk;
  const isStranger = (await readRecord(database, game.id)) && !(await findRecorded(database, game));
  return isStranger ? { ...desk, game: null } : desk;
}

/** Answers with a warning, if only the records found room. */
export async function importBackup(page: Page, content: string): Promise<string | undefined> {
  const { platform, text, notices, dialogs, preferences, session, screen } = page;
  const { shared } = platform.storage;
  const backup = parseBackup(content);
  if (!(await dialogs.ask(text().questions.importBackup(inventoryOf(session.desk()))))) return;

  const unfinished = await session.withDesk(async (own) => {
    const games = [unfinishedGame(own) ?? [], gamesAmong(readSetAside(shared).items)].flat();
    await recorderOf(page).update();
    return games;
  });
  const added = await mergeArchive(platform.database, backup, unfinished);
  await Promise.all(backup.duels.map((duel) => keepDuel(platform.database, duel)));
  archiveChangesOf(page).announce();
  const isRecorded = await findEnded(page, [...unfinished, ...gamesAmong(backup.setAside)]);
  const theirs = { desk: await deskToImport(page, backup), setAside: backup.setAside };

  const isStored = await session.change((own) => mergeBackup(shared, own, theirs, isRecorded));
  if (!isStored) return text().backup.importedOnlyRecords;
  const { classic, ...settings } = importedSettings(preferences.own(), backup.settings);
  preferences.remember({ ...settings, classic: null }, { classic });
  screen.showOwn();
  dialogs.close();
  notices.show('imported', () => text().backup.imported(added));
  if (isRunning(backup.desk) && statusOf(session.desk()) === 'paused') await resumeGame(page);
  return undefined;
}
