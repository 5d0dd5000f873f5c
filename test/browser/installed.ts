import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const { PATH = '', ProgramFiles, 'ProgramFiles(x86)': programFiles32, LOCALAPPDATA } = process.env;

/** On macOS and Windows, a browser is not on PATH but in one of the other folders. */
const FOLDERS = [
  ...PATH.split(delimiter),
  ...['/Applications', join(homedir(), 'Applications')],
  ...[ProgramFiles, programFiles32, LOCALAPPDATA],
].filter(Boolean);

/** The first of these that is installed. */
export const findProgram = (...names) =>
  names
    .flatMap((name) => FOLDERS.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** Whether its tests can run. If not it says so, or fails where browsers are required. */
export function canRun(isInstalled, whatIsMissing) {
  if (!isInstalled && process.env.REQUIRE_BROWSER) throw new Error(whatIsMissing);
  if (!isInstalled) process.stderr.write(`${whatIsMissing} Its tests are skipped.\n`);
  return Boolean(isInstalled);
}
