import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';

const ASC_FLAGS = '-O3 --enable simd --runtime stub --noAssert --use abort='.split(' ');

/** Changes whenever a file changes, anywhere under the folder. */
function digestOf(folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

/** Turns an import of `x.as.ts?compiled` into WebAssembly bytes, so that nothing is fetched. */
const assemblyScript = (): Plugin => ({
  name: 'assemblyscript',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.as.ts?compiled')) return;
    const file = id.replace('?compiled', '');
    const { default: asc } = await import('assemblyscript/asc');
    let binary: number[] = [];
    const { error, stderr } = await asc.main([file, '--outFile', 'out.wasm', ...ASC_FLAGS], {
      writeFile: (_name, contents) => void (binary = [...Buffer.from(contents)]),
    });
    if (error) this.error(stderr.toString());
    this.addWatchFile(file);
    return `export const binary = new Uint8Array([${binary}]);
      export const folderDigest = '${digestOf(dirname(file))}';`;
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
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg}'],
      // Our parameters are options for the one page.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });

// Compiling the kernel is most of every build, and needs no warning.
const checks = { bundlerTimings: false };

const page = (): UserConfig => ({
  root: 'src/ui',
  base: './',
  logLevel: 'warn',
  plugins: [assemblyScript(), solid(), contentSecurityPolicy(), offline()],
  worker: { format: 'es', plugins: () => [assemblyScript()] },
  build: {
    outDir: '../../dist/page',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks },
  },
});

const nodeProgram = (input: string[], outDir: string): UserConfig => ({
  logLevel: 'warn',
  plugins: [assemblyScript()],
  build: {
    outDir,
    emptyOutDir: true,
    assetsDir: '',
    target: 'node20',
    rolldownOptions: { input, checks },
  },
});

// The second of each runs as a thread or a process, and must not start the first by importing it.
const CLI_ENTRIES = ['src/cli/main.ts', 'src/cli/solveThread.ts'];
const BENCH_ENTRIES = ['test/bench/main.ts', 'test/bench/solverRun.ts'];

const tests = (): UserConfig => ({
  plugins: [assemblyScript()],
  // Node would be given the build for servers, in which nothing reacts.
  resolve: { alias: [{ find: /^solid-js$/, replacement: 'solid-js/dist/solid.js' }] },
  test: { environment: 'node', include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});

export default defineConfig(({ mode, isSsrBuild }) => {
  if (process.env.VITEST) return tests();
  if (mode === 'bench') return nodeProgram(BENCH_ENTRIES, 'node_modules/.cache/bench');
  return isSsrBuild ? nodeProgram(CLI_ENTRIES, 'dist/cli') : page();
});
