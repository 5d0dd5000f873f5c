/** What only a real browser can show of tabs: its locks, a crashed tab, and being killed. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { executablePath, FLAGS } from './chromium.ts';
import { eventually, newContext, startGame, test, visit } from './harness.ts';

const ENDLESS = 'LBL "UP"\nLBL 01\n1\nST+ 01\nPSE\nGTO 01';

const withoutWebLocks = (page) => page.addInitScript(() => delete Navigator.prototype.locks);

async function paste(tab, listing) {
  await tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, listing);
  await eventually(() => tab.read('.programs')).toMatch(
    `XEQ "${/"(\w+)"/.exec(listing)[1]}" runs it`,
  );
}

async function withPanel(options) {
  const tab = await visit('?place=workbench', options);
  await tab.page.locator('.programs').waitFor({ state: 'attached' });
  return tab;
}

const programsIn = (tab) => tab.page.locator('.chooser option').allTextContents();

test.for([
  ['with Web Locks', undefined],
  ['without them, as over plain HTTP', withoutWebLocks],
])('%s, a run in one window loses no program or key of the other', async ([, before]) => {
  const context = await newContext();
  const [runner, other] = [
    await withPanel({ context, before }),
    await withPanel({ context, before }),
  ];
  await paste(runner, ENDLESS);
  for (const name of ['P1', 'P2']) {
    await runner.type('k"up"');
    await other.sees('A program is running');
    await paste(other, `LBL "${name}"\nEND`);
    await runner.sees('The calculator is ready');
  }
  await runner.type('k"up"');
  await other.sees('A program is running');
  await other.type(' ');
  await runner.sees('The calculator is ready');
  expect(await programsIn(runner)).toEqual(expect.arrayContaining(['UP', 'P1', 'P2']));
});

test.for([
  ['with Web Locks', undefined],
  ['without them', withoutWebLocks],
])('%s, the computer plays on in the other tab when the leader crashes', async ([, before]) => {
  const context = await newContext({ coach: true });
  const other = await visit('', { context, before });
  const leader = await startGame('seats=Hal:beginner&speed=fastest', { context, before });
  await other.sees('Hal is playing');
  const devtools = await context.newCDPSession(leader.page);
  await Promise.all([
    leader.page.waitForEvent('crash'),
    void devtools.send('Page.crash').catch(() => {}),
  ]);
  const reached = await other.display();
  await eventually(other.display).not.toBe(reached);
  const next = await other.display();
  await eventually(other.display).not.toBe(next);
});

async function isMirrored() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('hp41-yams-mirror'));
  const desk = await done(database.transaction('entries').objectStore('entries').get('desk'));
  return desk === localStorage.getItem('hp41-yams.desk');
}

function killWithChildren({ pid, exitCode, signalCode }) {
  if (exitCode !== null || signalCode !== null) return;
  if (process.platform === 'win32') spawnSync('taskkill', ['/f', '/t', '/pid', String(pid)]);
  else process.kill(-pid, 'SIGKILL');
}

test('a browser that is killed has kept the game and a new program', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'hp41-yams-'));
  onTestFinished(() => rmSync(profile, { recursive: true, maxRetries: 5 }));

  async function openProfile() {
    const flags = [
      '--headless',
      '--no-sandbox',
      '--accept-lang=en-US',
      // On macOS, a new profile would ask for the keychain's password.
      '--use-mock-keychain',
      '--remote-debugging-port=0',
      `--user-data-dir=${profile}`,
      ...FLAGS,
    ];
    const child = spawn(executablePath, [...flags, 'about:blank'], {
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exit = once(child, 'exit');
    const kill = async () => (killWithChildren(child), exit);
    onTestFinished(kill);
    let said = '';
    child.stderr.on('data', (chunk) => (said += chunk));
    await eventually(() => said).toMatch(/ws:\S+\r?\n/);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0]);
    return { tab: await withPanel({ context: browser.contexts()[0] }), kill };
  }

  const first = await openProfile();
  await paste(first.tab, 'LBL "KEPT"\nEND');
  await first.tab.type('41l00k"yams"134\n');
  await first.tab.shows('24144+-BCFYS');
  await eventually(() => first.tab.page.evaluate(isMirrored)).toBe(true);
  await first.kill();

  const { tab } = await openProfile();
  expect([await tab.display(), await programsIn(tab)]).toEqual([
    '24144+-BCFYS',
    expect.arrayContaining(['KEPT']),
  ]);
});
