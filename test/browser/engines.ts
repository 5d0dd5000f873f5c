/** Firefox and WebKit behind one small interface, since Playwright drives only its own builds. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findProgram } from './installed.ts';

export async function launchWithPuppeteer(options, viewport) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: viewport });
  return {
    async newTab() {
      const page = await browser.newPage();
      return {
        goto: (url) => page.goto(url),
        reload: () => page.reload(),
        show: () => page.bringToFront(),
        evaluate: (script, ...values) => page.evaluate(script, ...values),
        type: (text) => page.keyboard.type(text),
        clickAt: (x, y) => page.mouse.click(x, y),
        screenshot: () => page.screenshot(),
        close: () => page.close(),
      };
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKit has no headless mode, so its driver gets a screen that nobody sees. */
async function startWebDriver() {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
  const driver = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, NO_AT_BRIDGE: '1', LC_ALL: 'C.UTF-8' },
  });
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const url = `http://127.0.0.1:${port}${path}`;
    const signal = AbortSignal.timeout(45_000);
    const response = await fetch(url, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  while (!(await send('/status').catch(() => null))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver ended with ${driver.exitCode}`);
    await sleep(50);
  }
  return { send, stop: () => process.kill(-driver.pid) };
}

const WEBDRIVER_ENTER = '\uE006';

const keyStrokes = (text) =>
  [...text.replaceAll('\n', WEBDRIVER_ENTER)].flatMap((value) => [
    { type: 'keyDown', value },
    { type: 'keyUp', value },
  ]);

const click = (x, y) => [
  { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
  { type: 'pointerDown', button: 0 },
  { type: 'pointerUp', button: 0 },
];

const TOOLBAR_HEIGHT = 38;

async function launchWebKit({ width, height }) {
  const driver = await startWebDriver();
  const { sessionId } = await driver.send('/session', { capabilities: {} }).catch((error) => {
    driver.stop();
    throw error;
  });
  const send = (path, ...rest) => driver.send(`/session/${sessionId}${path}`, ...rest);
  const firstWindow = await send('/window');

  async function newTab() {
    await send('/window', { handle: firstWindow });
    const { handle } = await send('/window/new', { type: 'window' });
    const show = () => send('/window', { handle });
    const ask = (...request) => show().then(() => send(...request));
    const act = (type, actions) => ask('/actions', { actions: [{ type, id: type, actions }] });
    const evaluate = (script, ...args) =>
      ask('/execute/sync', { script: `return (${script})(...arguments)`, args });

    await ask('/window/rect', { width, height: height + TOOLBAR_HEIGHT });
    return {
      goto: (url) => ask('/url', { url }),
      reload: () => ask('/refresh', {}),
      show,
      evaluate,
      type: (text) => act('key', keyStrokes(text)),
      clickAt: (x, y) => act('pointer', click(x, y)),
      screenshot: async () => Buffer.from(await ask('/screenshot'), 'base64'),
      close: () => ask('/window', undefined, 'DELETE'),
    };
  }
  return { newTab, close: driver.stop };
}

const firefox =
  process.env.FIREFOX_PATH ||
  findProgram(
    'firefox-esr',
    'firefox',
    'Firefox.app/Contents/MacOS/firefox',
    'Mozilla Firefox/firefox.exe',
  );

export const ENGINES = {
  Firefox: {
    isInstalled: firefox,
    whatIsMissing: 'No Firefox was found. Set FIREFOX_PATH to one.',
    launch: (viewport) =>
      launchWithPuppeteer(
        {
          browser: 'firefox',
          executablePath: firefox,
          extraPrefsFirefox: { 'intl.accept_languages': 'en-US' },
        },
        viewport,
      ),
  },
  WebKit: {
    isInstalled: findProgram('WebKitWebDriver') && findProgram('xvfb-run'),
    whatIsMissing: 'No WebKit was found: it needs WebKitWebDriver and xvfb-run on PATH.',
    launch: launchWebKit,
  },
};
