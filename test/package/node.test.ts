/** The versions of Node that we name are those that the installed packages support. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import { packages } from '../../package-lock.json';
import manifest from '../../package.json';
import { MAIN } from '../cli/run.ts';

const upTo = (count) => [...Array(count).keys()];
const VERSIONS = upTo(32).flatMap((major) => upTo(30).map((minor) => `${major}.${minor}.0`));
const SUPPORTED = VERSIONS.filter((version) => satisfies(version, manifest.engines.node));

const CHECK = readFileSync('.ci/checkNode.cjs', 'utf8');

function checkUnder(node) {
  const [process, said] = [{ versions: { node }, exitCode: 0 }, []];
  const console = { error: (line) => said.push(line) };
  runInNewContext(CHECK, { require: () => manifest, process, console });
  return { status: process.exitCode, said };
}

test('engines allows just the versions that every locked package does', () => {
  const locked = Object.entries(packages).filter(([path]) => path !== '');
  const ranges = [...new Set(locked.flatMap(([, { engines }]) => engines?.node ?? []))];
  const suitsAll = (version) => ranges.every((range) => satisfies(version, range));
  expect(SUPPORTED).toEqual(VERSIONS.filter(suitsAll));
});

test('the check lets just those through, and refuses the others in one sentence', () => {
  expect(VERSIONS.filter((version) => checkUnder(version).status === 0)).toEqual(SUPPORTED);
  expect(checkUnder('22.11.0').said).toEqual([
    'hp41-yams needs Node 20 (from 20.19), 22 (from 22.13), or 24 or later, and yours is 22.11.0.',
  ]);
});

/** The commands that `npm run` comes to, in order. */
const commandsOf = (name) =>
  [`pre${name}`, name]
    .flatMap((script) => manifest.scripts[script]?.split(' && ') ?? [])
    .flatMap((command) => (/^npm run /.test(command) ? commandsOf(command.slice(8)) : command));

test.each(['start', 'test', 'bench', 'prepare'])('the script %s begins with the check', (name) => {
  expect(commandsOf(name)[0]).toBe('node .ci/checkNode.cjs');
});

test.each([
  ['22.11.0', '', ' 2_\n', 0],
  ['18.20.5', 'hp41-yams needs Node 20 or later, and yours is 18.20.5.\n', '', 1],
])('the built command asks only for Node 20: %s', (node, stderr, stdout, status) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
  const args = ['--import', pretend, MAIN, 'press', '2'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    stderr,
    stdout,
    status,
  });
});
