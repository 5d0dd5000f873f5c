import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readFixture, readRows } from '../fixtures/read.ts';
import { MAIN, run } from './run.ts';

const lines = (args, input) => run(args, input).stdout.split('\n').slice(0, -1);

describe('press', () => {
  test.each([
    [['41 STO 00 XEQ "YAMS"'], '34264+-BCFYS'],
    [['41', 'sto', '00', 'xeq', '“yams”', '134', 'enter↑'], '24144+-BCFYS'],
    [['--rules', 'Yahtzee', '41 STO 00 XEQ "YAMS" R/S F'], expect.stringMatching(/^\d{5}\+BCYSL$/)],
    [['-7 ENTER^ 2 ×'], '-14.0000'],
    [[''], ' 0.0000'],
  ])('%j', (args, display) => expect(lines(['press', ...args])).toEqual([display]));

  test.each([
    ['LF', Buffer.from('1\n\n2\n')],
    ['CRLF, a BOM and no last newline', Buffer.from('\uFEFF1\r\n\r\n2')],
    ['UTF-16', Buffer.from('\uFEFF1\r\n\r\n2\r\n', 'utf16le')],
  ])('gives each line of input a machine of its own: %s', (_, input) => {
    expect(lines(['press'], input)).toEqual([' 1_', ' 0.0000', ' 2_']);
  });

  test('--json spells its answer as the reference does', () => {
    const rows = readRows('calculator.jsonl');
    const answers = lines(['press', '--json'], rows.map(({ keys }) => `${keys}\n`).join(''));
    expect(answers.map((line) => JSON.parse(line))).toMatchObject(
      rows.map(({ display, annunciators, stack }) => ({ display, annunciators, stack })),
    );
    expect(JSON.parse(run(['press', '--json', '54 STO 06']).stdout).registers).toEqual({
      '06': '5.400000000E1',
    });
  });
});

describe('replay', () => {
  test('prints the example by default', () => {
    const { steps } = JSON.parse(readFixture('seed-41.json'));
    const printed = lines(['replay']);
    expect(printed.map((line, at) => line.slice(-steps[at].display.length))).toEqual(
      steps.map(({ display }) => display),
    );
    expect(printed.at(-1)).toMatch(/^R\/S 8 .*55 in Straight.*BONUS, 414 PTS$/);
  });

  test('takes a saved game that begins with a comment', () => {
    const game = `// Sunday's game\n${readFixture('v1/game.json')}`;
    expect(lines(['replay', '-'], game).at(-1)).toMatch(/ PTS$/);
  });

  test('takes a saved game or a key script', () => {
    expect(lines(['replay', 'test/fixtures/v1/game.json']).at(-1)).toMatch(/ PTS$/);
    expect(lines(['replay', '-'], '41 sto 00 xeq "yams"\r\n134 enter').at(-1)).toMatch(
      /24144\+-BCFYS$/,
    );
  });
});

test.each([
  [['frob'], /unknown command "frob"/],
  [['--frob'], /--frob/],
  [['--port', 'x'], /--port takes a whole number/],
  [['press', '1 FROB'], /FROB/],
  [['press', '--rules', 'poker', '1'], /unknown rules "poker"/],
  [['press'], /line 2: .*FROB/, '1\nFROB\n'],
  [['press'], /a line is too large/, '1'.repeat(1_100_000)],
  [['replay', 'nowhere.json'], /cannot read nowhere\.json: no such file/],
  [['replay', 'src'], /cannot read src/],
  [['replay', 'package.json'], /package\.json: this is not a saved game/],
  [['replay', 'test/fixtures/v1/backup.json'], /this is a backup, not a saved game/],
  [['press'], /save it as UTF-8/, Buffer.from('2 ×\n', 'latin1')],
  [['replay', '\u001B[2J'], /cannot read �\[2J/],
  [['replay', '-'], /�\[2J/, '{"format": "hp41-yams game", "version": 1, "setup": "\u009B[2J"}'],
])('%j fails with one line that names the cause', (args, cause, input) => {
  const { stderr, status } = run(args, input);
  expect(stderr).toMatch(/^hp41-yams: .*\n$/);
  expect(stderr).toMatch(cause);
  expect(status).toBe(1);
});

test.runIf(existsSync('/dev/full'))('a full disk gives one line', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { stderr, status } = spawnSync(process.execPath, [MAIN, 'replay'], { stdio });
  expect([String(stderr), status]).toEqual([
    'hp41-yams: cannot write the output: no space left on device\n',
    1,
  ]);
});

describe('the server', () => {
  const serve = (...flags) => serveFrom(MAIN, flags);

  async function serveFrom(main, flags = []) {
    const child = spawn(process.execPath, [main, '--port', '0', ...flags]);
    onTestFinished(() => child.kill());
    const [address] = await once(createInterface(child.stdout), 'line');
    return { url: new URL(address), errors: createInterface(child.stderr) };
  }

  test('turns flags into parameters, and names a wrong value', async () => {
    const { url, errors } = await serve(
      '--timers',
      '--seed',
      '-7',
      '--theme',
      'pink',
      '--rules=yaht',
    );
    expect([url.hostname, url.search]).toEqual(['127.0.0.1', '?timers=on&seed=-7&rules=yaht']);
    expect((await once(errors, 'line'))[0]).toMatch(/Ignored theme=pink/);
    expect(await (await fetch(url)).text()).toContain('<title>HP-41 Yams</title>');
  });

  test('serves only the built page', async () => {
    const { url } = await serve();
    for (const path of [
      '/../cli/main.js',
      '/%2e%2e/%2e%2e/package.json',
      '/package.json',
      '/%',
      '/%00',
      '//',
    ]) {
      const [response] = await once(get({ host: url.hostname, port: url.port, path }), 'response');
      response.resume();
      expect([path, response.statusCode]).toEqual([path, 404]);
    }
  });

  test('outlives a new build of the page', async () => {
    const copy = mkdtempSync('dist/copy-');
    onTestFinished(() => rmSync(copy, { recursive: true }));
    const [page, index] = [join(copy, 'page'), join(copy, 'page/index.html')];
    const build = (html) => (mkdirSync(page), writeFileSync(index, html));
    cpSync('dist/cli', join(copy, 'cli'), { recursive: true });
    build('old');
    const { url } = await serveFrom(join(copy, 'cli/main.js'));
    expect(await (await fetch(url)).text()).toBe('old');
    rmSync(page, { recursive: true });
    expect((await fetch(url)).status).toBe(404);
    build('and new');
    expect(await (await fetch(url)).text()).toBe('and new');
  });

  test('says so when the port is busy', async () => {
    const { port } = (await serve()).url;
    const { stderr, status } = run(['--port', port]);
    expect([stderr, status]).toEqual([
      `hp41-yams: port ${port} is already in use: choose another with --port\n`,
      1,
    ]);
  });
});
