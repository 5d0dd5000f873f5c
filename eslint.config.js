import { readdirSync, readFileSync } from 'node:fs';
import js from '@eslint/js';
import { importX } from 'eslint-plugin-import-x';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const CORE = ['hp41', 'game', 'variants', 'solver', 'yams', 'match'];
/** The files at the top of the calculator hold its state, which all its parts work on. */
const STATE = readdirSync('src/hp41').filter((name) => name.endsWith('.ts'));
/** The page's subjects. Each may import those before it, and the page as context.ts describes it. */
const SUBJECTS = [
  ...[
    'platform',
    'widgets',
    'shell',
    'storage',
    'session',
    'rules',
    'replay',
    'records',
    'coach',
    'games',
  ],
  ...['turn', 'scorecard', 'input', 'calculator', 'programs', 'settings', 'help'],
];

/** For each folder: its parts, and the only other parts of it that each may import. */
const LAYERS = {
  src: {
    hp41: [],
    game: [],
    variants: ['game'],
    solver: ['game'],
    yams: ['hp41', 'game'],
    match: ['hp41', 'game', 'solver', 'yams'],
    text: CORE,
    formats: [...CORE, 'text'],
    ui: [...CORE, 'text', 'formats'],
    cli: [...CORE, 'text', 'formats'],
  },
  'src/hp41': {
    number: [],
    program: ['number', ...STATE],
    display: ['number', ...STATE, 'program'],
    // Only the table of all functions and the catalogs look into modules/.
    functions: ['number', ...STATE, 'program', 'display', 'modules'],
    modules: ['number', ...STATE, 'program', 'display', 'functions'],
    keyboard: ['number', ...STATE, 'program', 'display', 'functions', 'modules'],
    ...Object.fromEntries(STATE.map((file) => [file, ['number', ...STATE]])),
  },
  'src/ui': Object.fromEntries(
    SUBJECTS.map((subject, at) => [
      subject,
      [...SUBJECTS.slice(0, at), 'context.ts', ...(subject === 'shell' ? ['dialogs.tsx'] : [])],
    ]),
  ),
};

const zones = Object.entries(LAYERS).flatMap(([folder, parts]) =>
  Object.entries(parts).map(([part, allowed]) => ({
    target: `${folder}/${part}`,
    from: folder,
    except: [...new Set([part, ...allowed, 'memoize.ts', 'digest.ts'])],
    message: `In ${folder}, ${part} may import only: ${allowed.join(', ') || 'itself'}.`,
  })),
);

/** What the page may reach only through its platform, except in components and device drivers. */
const THE_WORLD = [
  ...['window', 'document', 'navigator', 'location', 'history', 'addEventListener'],
  ...['localStorage', 'sessionStorage', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
];

/** Our own functions whose callbacks are meant to read signals. */
const customReactiveFunctions = [
  'onPlay',
  'attempt',
  'attemptFile',
  'after',
  'every',
  'onChange',
  'keep',
];

/** The page's functions that are named createSomething. */
const FACTORIES = readdirSync('src/ui', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .flatMap(
    (name) =>
      readFileSync(`src/ui/${name}`, 'utf8').match(/(?<=^(export )?function )create\w+/gm) ?? [],
  );

/** French punctuation that an ordinary space would let stray onto another line. */
const BREAKABLE = '/ [:;!?»]|« /';

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // A factory's object is its own description. An interface above it would only repeat it.
    files: ['src/ui/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowedNames: FACTORIES },
      ],
    },
  },
  {
    files: ['src/ui/**'],
    ...solid,
    rules: { ...solid.rules, 'solid/reactivity': ['error', { customReactiveFunctions }] },
  },
  {
    files: ['src/ui/**/*.ts'],
    ignores: ['src/ui/{platform/browser,input/devices,coach/worker}/**', 'src/ui/widgets/focus.ts'],
    rules: {
      'no-restricted-globals': ['error', ...THE_WORLD],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },
  {
    files: ['src/text/fr/**'],
    rules: {
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: `Literal[value=${BREAKABLE}], TemplateElement[value.raw=${BREAKABLE}]`,
          message: 'French has a no-break space (U+00A0) before : ; ! ? » and after «.',
        },
      ],
    },
  },
  {
    // Any Node must be able to run these, and old ones know only CommonJS.
    files: ['.ci/*.cjs'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', require: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  // The solver indexes its lists with numbers that it took from those same lists.
  { files: ['src/solver/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  // JavaScript, not the kernel, assigns the kernel's exported variables.
  { files: ['**/*.as.ts'], rules: { 'prefer-const': 'off' } },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts', '.tsx'] },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
);
