import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const FOLDERS = (process.env.PATH ?? '').split(delimiter);

/** The first of these that is installed. A name with a slash is a whole path. */
export const findProgram = (...names) =>
  names
    .flatMap((name) => (name.includes('/') ? name : FOLDERS.map((folder) => join(folder, name))))
    .find((path) => existsSync(path));

/** Whether its tests can run. If not it says so, or fails where browsers are required. */
export function canRun(isInstalled, whatIsMissing) {
  if (!isInstalled && process.env.REQUIRE_BROWSER) throw new Error(whatIsMissing);
  if (!isInstalled) process.stderr.write(`${whatIsMissing} Its tests are skipped.\n`);
  return Boolean(isInstalled);
}
