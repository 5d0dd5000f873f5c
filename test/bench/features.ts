/** How long each feature keeps a person waiting, with no past games and with thousands. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { makeChallengeLink, parseLink } from '../../src/formats/links.ts';
import { YAMS } from '../../src/game/yams.ts';
import { executablePath, FLAGS } from '../browser/chromium.ts';
import { quantile, type Figure } from './figure.ts';
import { friendsCard, pastGames, storePastGames } from './pastGames.ts';
import { DESKTOP, inChromium } from './site.ts';
import { createStopwatch } from './stopwatch.ts';

const MANY_GAMES = 5000;
const ROUNDS = 3;

const BOXES = [...'123456+-bcfys'];
const LISTING = ['LBL "LONG"', ...Array(100).fill(['RCL 01', 'SIN', 'ST+ 02']).flat(), 'END'].map(
  (line, at) => `${String(at + 1).padStart(2, '0')} ${line}`,
);

const PLAY = ['button.primary', /^Play/];
const FIRST_THROW = '[data-display$="+-BCFYS"]';
const VERDICT = /choices cost/;
/** Getting better has its figure, and no game is left to grade. */
const GRADED = ['dialog', /^(?![^]*Checking your moves)[^]*points.*by choices/];

const button = (tab, name) => tab.page.getByRole('button', { name, exact: true }).last();
const clicking = (tab, name) => () => button(tab, name).click();
const clickingOn = (tab, selector) => () => tab.page.locator(selector).first().click();

async function closeDialog({ page }) {
  const dialog = await page.getByRole('dialog').last().elementHandle();
  await page.keyboard.press('Escape');
  await dialog.waitForElementState('hidden');
}

/** The turns of a game, seat by seat. Each is the keys that settle its dice, and then its box's. */
const turnsOf = (diceKeys, seats = 1) => BOXES.flatMap((box) => Array(seats).fill(diceKeys + box));
const type = (tab, keys) => tab.page.keyboard.type(keys);
const typeAllButLastBox = (tab, turns) => type(tab, turns.join('').slice(0, -1));

const lastBox = (tab) => clickingOn(tab, '[data-box=straight]');

async function soloGame(tab) {
  await tab.visit('', { 'Opening the page, to Play': PLAY });
  await tab.time(clicking(tab, 'Play'), { Play: FIRST_THROW });
  await button(tab, 'Hint').click();
  await tab.time(clicking(tab, 'Show hints'), { Hint: '.hint .move' });
  await button(tab, 'Hint').click();
  await typeAllButLastBox(tab, turnsOf('13\n '));
  await tab.time(lastBox(tab), {
    'The last box, to the result': '.result',
    'The last box, to the verdict': ['.result', VERDICT],
  });
  await tab.time(clicking(tab, 'Review'), { Review: '.costly' });
  await closeDialog(tab);
}

async function dialogs(tab) {
  await tab.time(clicking(tab, 'Past scores'), {
    'Past scores': '.figures',
    'Past scores, to Getting better': GRADED,
  });
  await tab.time(clicking(tab, 'Practise the worst mistakes'), { Practice: '.practice .felt' });
  await closeDialog(tab);
  await tab.timeDownload(clicking(tab, 'Export all as CSV'), 'The CSV file');
  await closeDialog(tab);
  await tab.time(clicking(tab, 'New game'), { 'New game': '.new-game footer' });
  await closeDialog(tab);
}

async function duels(tab) {
  await tab.time(clicking(tab, 'Challenge a friend'), { 'Challenge a friend': '.message' });
  const message = await tab.page.locator('.message').inputValue();
  const { challenge } = await parseLink(message.slice(message.lastIndexOf('#')));
  const answer = { ...challenge, friend: friendsCard(challenge.seed), answers: challenge.friend };
  await tab.visit(await makeChallengeLink(answer), {
    'Opening an answer, to both cards': 'dialog .score-sheet',
    'Opening an answer, to the tally': ['dialog', /so far/],
    'Opening an answer, to the verdict': ['dialog', VERDICT],
  });
  const terms = { rules: YAMS, dice: 'duplicate', seed: 4141 };
  await tab.visit(await makeChallengeLink({ ...terms, friend: friendsCard(terms.seed) }), {
    'Opening a challenge': ['dialog', /Can you do better/],
  });
  await closeDialog(tab);
}

async function dailyGame(tab) {
  await tab.time(clickingOn(tab, '.today'), { 'Today’s game': '.rivals-turn' });
  await tab.time(clickingOn(tab, '[data-box=ones]'), {
    'Its first box, to the HP-41’s': ['.rivals-turn', /took/],
  });
  await typeAllButLastBox(tab, turnsOf(' ').slice(1));
  await tab.time(lastBox(tab), { 'Its last box, to the streak': ['.result', /Your streak/] });
  await tab.visit('', { 'Opening the page, to the streak': ['.today', /streak/] });
}

async function realDice(tab) {
  const turns = turnsOf('12346', 2);
  await tab.visit('?dice=real&seats=Ann,Bob');
  await button(tab, 'Play again').click();
  await tab.time(clickingOn(tab, '[data-box=ones]'), { 'Real dice: a box': '[data-points]' });
  await tab.time(clickingOn(tab, '[data-points="3"]'), {
    'Real dice: its points': '[title="Correct Ann’s Ones"]',
  });
  await type(tab, turns.slice(1).join(''));
  await button(tab, 'Play again').click();
  await typeAllButLastBox(tab, turns);
  await tab.time(lastBox(tab), { 'The last box, to the evening’s tally': '.evening' });
  await tab.time(clicking(tab, 'Correct Ann’s Sixes'), { 'Opening a correction': '.correction' });
  await tab.page.locator('.correction .cube').first().click();
  await tab.page.locator('.correction [data-enters="6"]').click();
  await tab.time(clicking(tab, 'Save'), {
    'Saving a correction': ['tr:has([data-box=sixes])', /12/],
  });
}

async function listing(tab) {
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), LISTING.join('\n'));
  await tab.time(() => tab.page.keyboard.press('ControlOrMeta+v'), {
    [`Pasting a listing of ${LISTING.length} lines`]: ['.listing', /LONG/],
  });
}

async function saveBackup(tab, path) {
  await tab.visit('?place=play');
  await tab.time(clicking(tab, 'Saved games'), { 'Saved games': ['dialog', /Save a backup/] });
  const file = await tab.timeDownload(clicking(tab, 'Save a backup'), 'Saving a backup');
  await file.saveAs(path);
}

async function importBackup(tab, path) {
  await tab.visit('');
  await button(tab, 'Saved games').click();
  await tab.time(() => tab.page.getByLabel('Import a backup').setInputFiles(path), {
    'Choosing that backup in a new browser': ['dialog', /Import this backup/],
  });
  await tab.time(clicking(tab, 'Import'), { 'Importing it': ['body', /Imported the calculator/] });
}

/** A profile on disk, since a private one keeps its database in memory. Answers with the waits. */
async function inProfile(folder, url, use) {
  const context = await chromium.launchPersistentContext(folder, {
    ...DESKTOP,
    executablePath,
    args: FLAGS,
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(120_000);
  try {
    const tab = createStopwatch(context, url);
    await use(tab, context);
    return [...tab.times];
  } finally {
    await context.close();
  }
}

/** Does what a browser does only once: it solves Yams, and grades the past games. */
const prepare = (folder, url, count) =>
  inProfile(folder, url, async (tab, context) => {
    await storePastGames(await context.newPage(), url, await pastGames(count));
    await tab.visit('');
    await button(tab, 'Play').click();
    await button(tab, 'Hint').click();
    await button(tab, 'Show hints').click();
    await tab.page.locator('.hint .move').first().waitFor();
    if (count > 0) {
      await tab.time(clicking(tab, 'Past scores'), {
        'Getting better, when no game was graded before': GRADED,
      });
      await closeDialog(tab);
    }
    await tab.page.keyboard.press('Escape');
    await button(tab, 'End game').click();
    await tab.page.locator(FIRST_THROW).waitFor({ state: 'detached' });
  });

/** Every round starts from a copy of the prepared profile, so today's game is always new. */
async function round(prepared, url) {
  const folder = mkdtempSync(`${prepared}-round`);
  const [own, other, backup] = ['own', 'other', 'backup.json'].map((name) => join(folder, name));
  cpSync(prepared, own, { recursive: true });
  const played = await inProfile(own, url, async (tab) => {
    for (const steps of [soloGame, dialogs, duels, dailyGame, realDice, listing]) await steps(tab);
    await saveBackup(tab, backup);
  });
  return [...played, ...(await inProfile(other, url, (tab) => importBackup(tab, backup)))];
}

function medianOf(waits, name) {
  const times = waits.flatMap(([wait, ms]) => (wait === name ? ms : []));
  return times.length > 0 ? quantile(times, 0.5) : null;
}

/** The two profiles take turns, so that both meet the machine in the same state. */
async function features({ url }): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'hp41-yams-bench'));
  const profiles = [0, MANY_GAMES].map((count) => ({ count, path: join(folder, `${count}`) }));
  const waits = [];
  try {
    for (const { path, count } of profiles) waits.push(await prepare(path, url, count));
    for (let done = 0; done < ROUNDS; done++) {
      for (const [at, { path }] of profiles.entries()) waits[at].push(...(await round(path, url)));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return [...new Map(waits.flat()).keys()].map((name) => {
    const [none, many] = waits.map((all) => medianOf(all, name));
    const withMany = `${many.toFixed(0)} ms with ${MANY_GAMES.toLocaleString('en')} past games`;
    return {
      name,
      value: none
        ? `${none.toFixed(0)} ms, and ${withMany} (${(many / none).toFixed(1)} times)`
        : withMany,
    };
  });
}

export const benchFeatures = inChromium(features);
