import { createServer } from 'node:http';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { built } from '../built.ts';
import { findProgram } from './installed.ts';

export const executablePath =
  process.env.CHROME_PATH ||
  findProgram(
    // The same engine with no window round it, which opens a page in a third of the time.
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'Google Chrome.app/Contents/MacOS/Google Chrome',
    'Chromium.app/Contents/MacOS/Chromium',
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'microsoft-edge',
    'Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    'Microsoft/Edge/Application/msedge.exe',
  );

export const NO_BROWSER = 'No Chromium, Chrome or Edge was found. Set CHROME_PATH to one.';

export const FLAGS = [
  '--disable-quic',
  '--disable-gpu',
  '--disable-background-networking',
  // The full browser would start two more renderers with each window, for its address bar.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled',
];

export const launch = () => chromium.launch({ executablePath, args: FLAGS });

const SUB_PATH = '/some/sub-path';

/** Serves the built page under a sub-path, as any static host might. */
export async function servePage(folder = built('page')) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url!.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Every game starts the solver, which works for seconds. This keeps it from starting. */
export function withoutThreads() {
  window.Worker = class extends EventTarget {
    postMessage() {}
    terminate() {}
  };
}
