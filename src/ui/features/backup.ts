/** Everything that the page keeps, out to one file and back. */
import { makeBackup, parseBackup } from '../../formats/backup.ts';
import type { FinishedGame } from '../../formats/stored/record.ts';
import { carriesOn, type Unrecorded } from '../../formats/stored/shelf.ts';
import { recordOf } from '../../match/records.ts';
import { gameOn, type Shelved } from '../../match/shelf.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { mergeArchive, readArchive, readLog } from '../storage/archive.ts';
import { mergeBackup } from '../storage/merge.ts';
import { readShelf, readUnrecorded } from '../storage/shelf.ts';

/** The games as they will be once the archive has taken this one in, or out if it was reopened. */
function withUnrecorded(
  games: readonly FinishedGame[],
  { game, finishedAt }: Unrecorded,
): readonly FinishedGame[] {
  const others = games.filter(({ record }) => record.id !== game.id);
  if (game.stage.kind !== 'over') return others;
  if (others.length < games.length) return games;
  return [...games, { record: recordOf(game, finishedAt), log: game.log }];
}

/** Answers with a warning, if something had to be left out. */
export async function exportBackup(page: Page): Promise<string | undefined> {
  const { ports, text, preferences, session } = withAllWords(page);
  const { shared } = ports.storage;
  const { waiting } = readUnrecorded(shared);
  const archive = await readArchive(ports.database).catch(() => null);
  const { games, seeds } = archive ?? { games: [], seeds: {} };

  const backup = makeBackup({
    settings: preferences.settings(),
    desk: session.newest(),
    shelf: readShelf(shared).slots,
    games: waiting.reduce(withUnrecorded, games),
    seeds,
  });
  ports.exports.download('hp41-yams-backup.json', backup);
  return archive ? undefined : text().backup.exportedWithoutRecords;
}

/** Leaves out the games that have since been played to their end. */
async function unfinished({ ports }: Page, shelf: readonly Shelved[]): Promise<Shelved[]> {
  const { waiting } = readUnrecorded(ports.storage.shared);
  const isFinished = async (it: Shelved): Promise<boolean> => {
    if (!('game' in it)) return false;
    const unrecorded = waiting.findLast(({ game }) => game.id === it.game.id);
    if (unrecorded && unrecorded.game.stage.kind !== 'over') return false;
    const log = unrecorded?.game.log ?? (await readLog(ports.database, it.game));
    return log !== null && carriesOn(log, it.game.log);
  };
  const finished = await Promise.all(shelf.map(isFinished));
  return shelf.filter((_, at) => !finished[at]);
}

/** Answers with a warning, if only the records found room. */
export async function importBackup(page: Page, content: string): Promise<string | undefined> {
  const { ports, text, notices, dialogs, preferences, cues, session, archive, view } =
    withAllWords(page);
  const backup = parseBackup(content);
  if (!(await dialogs.ask(text().questions.importBackup))) return;
  const added = await mergeArchive(ports.database, backup);
  archive.announce();
  const shelf = await unfinished(page, backup.shelf);

  const game = gameOn(session.newest());
  const own = game && { ...game, savedAt: ports.clock.now() };
  const { desk, changes } = mergeBackup(ports.storage.shared, own, { desk: backup.desk, shelf });
  if (!session.saveWith(desk, changes)) return text().backup.importedOnlyRecords;
  const houseRules = [...preferences.settings().houseRules, ...backup.settings.houseRules];
  preferences.remember({ ...backup.settings, houseRules: [...new Set(houseRules)] });
  view.setViewing(null);
  cues.perform([]);
  dialogs.close();
  notices.notify(() => text().backup.imported(added));
  return undefined;
}
