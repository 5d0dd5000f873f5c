/** A checkout is the same on Windows and macOS as on Linux. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

/** What Windows keeps for itself, in any folder. */
const RESERVED = /[<>:"\\|?*]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

describe.runIf(existsSync('.git'))('the repository', () => {
  test('keeps its line ends under the setting of Git for Windows', () => {
    const manual = git('-c', 'core.autocrlf=true', 'cat-file', '--filters', ':README.md');
    expect(manual.match(/\r?\n/)[0]).toBe('\n');
  });

  test('has no names that differ only in case, and none that Windows refuses', () => {
    const paths = git('ls-files', '-z').split('\0');
    const clashes = (path, at, all) => all.indexOf(path) !== at || RESERVED.test(path);
    expect(paths.map((path) => path.toLowerCase()).filter(clashes)).toEqual([]);
  });
});
