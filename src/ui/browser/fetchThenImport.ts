/**
 * A browser remembers a failed import() until the page is reloaded, but not a failed fetch(). So
 * the build sends every import() through here, and it starts only once all its files have arrived.
 */
const GIVE_UP_MS = 20_000;

const arrived = new Set([
  ...Array.from(document.scripts, ({ src }) => src),
  ...Array.from(document.querySelectorAll('link'), ({ href }) => href),
]);

async function fetchOnce(url: string): Promise<void> {
  if (arrived.has(url)) return;
  const response = await fetch(url, { signal: AbortSignal.timeout(GIVE_UP_MS) });
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  await response.blob();
  arrived.add(url);
}

export async function fetchThenImport<Module>(
  startImport: () => Promise<Module>,
  files: readonly string[] = [],
  importer?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => fetchOnce(new URL(file, importer).href)));
  return startImport();
}
