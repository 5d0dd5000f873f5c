import js from '@eslint/js';
import { importX } from 'eslint-plugin-import-x';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Each folder of src/, and the only folders that it may import. */
const LAYERS = {
  hp41: [],
  game: [],
  variants: ['game'],
  solver: ['game'],
  yams: ['hp41', 'game'],
  match: ['hp41', 'game', 'solver', 'yams'],
  text: ['hp41', 'game', 'variants', 'solver', 'yams', 'match'],
  formats: ['hp41', 'game', 'variants', 'solver', 'yams', 'match', 'text'],
  ui: ['hp41', 'game', 'variants', 'solver', 'yams', 'match', 'text', 'formats'],
  cli: ['hp41', 'game', 'variants', 'solver', 'yams', 'match', 'text', 'formats'],
};

const zones = Object.entries(LAYERS).map(([layer, allowed]) => ({
  target: `src/${layer}`,
  from: 'src',
  except: [layer, ...allowed],
  message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`,
}));

/** The page's state stands below its components, input and drivers. */
const stateZone = { target: 'src/ui/state', from: 'src/ui', except: ['state', 'storage'] };

/** Our own functions whose callbacks are meant to read signals. */
const customReactiveFunctions = ['derived', 'membership', 'every', 'afterCues', 'attempt'];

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
    files: ['src/ui/**'],
    ...solid,
    rules: { ...solid.rules, 'solid/reactivity': ['error', { customReactiveFunctions }] },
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
      'import-x/no-restricted-paths': ['error', { zones: [...zones, stateZone] }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
);
