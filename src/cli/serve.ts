import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { OPTIONS, parseOptions } from '../formats/options.ts';
import { wholeNumber } from './flags.ts';
import { warn } from './output.ts';
import { namesFile, readRules } from './rules.ts';
import { PAGE_FLAGS } from './usage.ts';

const HOST = '127.0.0.1';
/** Fixed, because the browser keeps continuous memory for each port apart. */
const USUAL_PORT = '4141';
const PAGE = fileURLToPath(new URL('../page', import.meta.url));

/** Lets a switch stand alone (`--timers`) and a value begin with a minus (`--seed -7`). */
function withValuesJoined(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const [flag = '', next = '--'] = args.slice(at);
    const takesValue = flag.startsWith('--') && Object.hasOwn(PAGE_FLAGS, flag.slice(2));
    joined.push(takesValue ? `${flag}=${next.startsWith('--') ? '' : args[++at]}` : flag);
  }
  return joined;
}

/** The page cannot read a file of house rules, so its address carries them. */
async function withRulesRead(flags: Record<string, unknown>): Promise<Record<string, unknown>> {
  const { rules } = flags;
  if (typeof rules !== 'string' || !namesFile(rules)) return flags;
  return { ...flags, rules: OPTIONS.rules.spell(await readRules(rules)) };
}

/** As on the page, a wrong value is named and ignored. */
function queryFor(flags: Record<string, unknown>): string {
  const entries = Object.entries(flags).map(([name, text]): [string, string] => [
    name,
    String(text) || 'on',
  ]);
  const valid = entries.filter((entry) => {
    const [error] = parseOptions([entry]).ignored;
    if (error) warn(error.message);
    return !error;
  });
  return valid.length > 0 ? `?${new URLSearchParams(valid)}` : '';
}

/** A new build may replace the files at any moment, so each request lists them afresh. */
const sendFile: RequestListener = (request, response) => {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.on('pipe', (file) => file.on('error', () => response.destroy()));
  try {
    sirv(PAGE, { etag: true })(request, response);
  } catch {
    response.writeHead(404).end();
  }
};

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const busy = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const why = busy ? 'is already in use' : `cannot be opened (${(cause as Error).message})`;
    throw new Error(`port ${port} ${why}: choose another with --port`, { cause });
  }
}

export async function serveCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args: withValuesJoined(args),
    options: {
      ...Object.fromEntries(Object.keys(PAGE_FLAGS).map((name) => [name, { type: 'string' }])),
      port: { type: 'string', default: USUAL_PORT },
      open: { type: 'boolean' },
    },
  });
  const { port: wanted, open, ...flags } = values;
  if (!existsSync(PAGE)) throw new Error('the page is not built: run "npm run build" first');
  const query = queryFor(await withRulesRead(flags));
  const port = await listen(createServer(sendFile), wholeNumber('port', wanted, 0, 65_535));
  const address = `http://${HOST}:${port}/${query}`;
  console.log(address);
  if (open && process.stdout.isTTY) await (await import('./browser.ts')).openBrowser(address);
}
