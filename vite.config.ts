import { createHash, hash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import { normalizePath, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';

const ASC_FLAGS = '-O3 --enable simd --runtime stub --noAssert --use abort='.split(' ');
const ASC_VERSION = JSON.parse(
  readFileSync('node_modules/assemblyscript/package.json', 'utf8'),
).version;
const KERNEL_CACHE = 'node_modules/.cache/kernels';

/** Changes whenever a file with this ending changes, anywhere under the folder. */
function digestOf(folder: string, ending = ''): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .map(({ parentPath, name }) => join(parentPath, name));
  const digest = createHash('sha256');
  for (const file of files.sort()) digest.update(readFileSync(file));
  return digest.digest('hex').slice(0, 16);
}

/** Compiling takes longer than the rest of a build, so its result is kept. */
async function compiled(file: string): Promise<Buffer> {
  const recipe = [ASC_VERSION, ASC_FLAGS, basename(file), digestOf(dirname(file), '.as.ts')].join();
  const kept = join(KERNEL_CACHE, `${hash('sha256', recipe)}.wasm`);
  if (!existsSync(kept)) {
    const { default: asc } = await import('assemblyscript/asc');
    // Another build may be reading, so the file gets its name only once it is whole.
    const draft = `${kept}.${randomUUID()}`;
    const { error, stderr } = await asc.main([file, '--outFile', draft, ...ASC_FLAGS]);
    if (error) throw new Error(stderr.toString());
    renameSync(draft, kept);
  }
  return readFileSync(kept);
}

/** Turns an import of `x.as.ts?compiled` into WebAssembly bytes, so that nothing is fetched. */
const assemblyScript = (): Plugin => ({
  name: 'assemblyscript',
  enforce: 'pre',
  load: {
    filter: { id: /\.as\.ts\?compiled$/ },
    async handler(id) {
      const file = id.replace('?compiled', '');
      this.addWatchFile(file);
      return `export const binary = new Uint8Array([${[...(await compiled(file))]}]);
        export const folderDigest = '${digestOf(dirname(file))}';`;
    },
  },
});

/** Writes over the last build and only then removes what is left of it, since it may be in use. */
const inPlace = (): Plugin => ({
  name: 'in-place',
  apply: 'build',
  config: () => ({ build: { emptyOutDir: false } }),
  writeBundle({ dir = '' }, bundle) {
    const { assetsDir } = this.environment.config.build;
    for (const name of readdirSync(join(dir, assetsDir))) {
      if (!(posix.join(assetsDir, name) in bundle)) rmSync(join(dir, assetsDir, name));
    }
  },
});

// The solver's kernel is the only reason for wasm-unsafe-eval.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; " +
  "base-uri 'none'; form-action 'none'";

/** In the page itself, so that it holds on any static host. The dev server needs inline styles. */
const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
});

/** Some chat apps fetch a preview's picture only by a whole address, which the host alone knows. */
const previewPicture = (): Plugin => ({
  name: 'preview-picture',
  transformIndexHtml() {
    const site = process.env.SITE_URL?.replace(/\/*$/, '/') ?? './';
    return [{ tag: 'meta', attrs: { property: 'og:image', content: `${site}preview.jpg` } }];
  },
});

const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: 'HP-41 Yams',
      short_name: 'Yams',
      theme_color: '#1d1c1a',
      background_color: '#1d1c1a',
      icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}` })),
    },
    // The worker that Workbox would write for us cannot be built below a folder with a ' in its name.
    strategies: 'injectManifest',
    srcDir: 'platform/browser',
    filename: 'sw.ts',
    injectManifest: { globPatterns: ['**/*.{html,js,css,svg}'], rollupFormat: 'iife' },
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
  });

// Compiling the kernel is most of a first build, and needs no warning.
const checks = { bundlerTimings: false };

/** Syntax and CSS are lowered for these. They have all of tsconfig.json's ES2023 library. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox128', 'safari16.4', 'ios16.4'];

/** Tests a module's path within the project, since the folders above it may have any name. */
const inProject = (pattern: RegExp) => (id: string) =>
  pattern.test(normalizePath(relative('.', id)));

/** What the first screen needs comes as one file. The rest is in three, each fetched when wanted. */
const CHUNKS = [
  { name: 'page', tags: ['$initial' as const] },
  {
    name: 'french',
    test: inProject(/^src\/text\/(fr\/|french)/),
    includeDependenciesRecursively: false,
  },
  // The reader of modules needs spelling.ts too, and two chunks must not import each other.
  {
    name: 'programs',
    test: inProject(/^src\/\w+\/programs\/(?!spelling)/),
    includeDependenciesRecursively: false,
  },
  { name: 'extras' },
];

const page = (): UserConfig => ({
  root: 'src/ui',
  base: './',
  logLevel: 'warn',
  plugins: [
    assemblyScript(),
    solid(),
    contentSecurityPolicy(),
    previewPicture(),
    inPlace(),
    offline(),
  ],
  worker: { format: 'es', plugins: () => [assemblyScript()], rolldownOptions: { checks } },
  build: {
    outDir: '../../dist/page',
    target: OLDEST_BROWSERS,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks, output: { codeSplitting: { groups: CHUNKS } } },
  },
});

const nodeProgram = (input: string[], outDir: string): UserConfig => ({
  logLevel: 'warn',
  plugins: [assemblyScript(), inPlace()],
  build: {
    outDir,
    assetsDir: '',
    target: 'node20',
    rolldownOptions: { input, checks },
  },
});

// The second of each runs as a thread or a process, and must not start the first by importing it.
const CLI_ENTRIES = ['src/cli/main.ts', 'src/cli/solveThread.ts'];
const BENCH_ENTRIES = ['test/bench/main.ts', 'test/bench/solverRun.ts'];

const BROWSER_TESTS = 'test/browser/*.test.ts';
const PAGE_TESTS = 'test/ui/**/*.test.ts';

const PROJECTS = [
  { name: 'browser', include: [BROWSER_TESTS] },
  { name: 'page', include: [PAGE_TESTS], setupFiles: 'test/ui/setup.ts' },
  { name: 'node', include: ['test/**/*.test.ts'], exclude: [BROWSER_TESTS, PAGE_TESTS] },
];

const testProject = (test: (typeof PROJECTS)[number], mode: string): UserConfig => ({
  mode,
  plugins: [assemblyScript()],
  // Node would be given the build for servers, in which nothing reacts.
  resolve: { alias: [{ find: /^solid-js$/, replacement: 'solid-js/dist/solid.js' }] },
  // The files that one process runs share its modules, and so its browser.
  test: { ...test, isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
});

const tests = (mode: string): UserConfig => ({
  test: {
    globalSetup: 'test/runFolder.ts',
    projects: PROJECTS.map((test) => testProject(test, mode)),
  },
});

export default defineConfig(({ mode, isSsrBuild }) => {
  if (process.env.VITEST) return tests(mode);
  if (mode === 'bench') return nodeProgram(BENCH_ENTRIES, 'node_modules/.cache/bench');
  return isSsrBuild ? nodeProgram(CLI_ENTRIES, 'dist/cli') : page();
});
