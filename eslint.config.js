import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Each folder of the package, and the others that it may import.
const LAYERS = {
  model: [],
  games: ['model'],
  checks: ['model', 'games'],
  text: ['model', 'games', 'checks'],
  picture: ['model', 'games', 'text', 'checks'],
  engine: ['model'],
  puzzles: ['model', 'games', 'text', 'engine'],
  api: ['model', 'games', 'checks', 'text', 'picture', 'engine', 'puzzles'],
};

// The page's folders, lowest first. Each may import those before it, and ui/ none.
const PAGE_LAYERS = [
  'session',
  'storage',
  'workers',
  'offline',
  'ui',
  'app',
  'board',
  'puzzles',
  'picture',
  'input',
  'share',
  'follow',
  'print',
  'panels',
  'embed',
];
const BROWSER_GLOBALS = [
  'window',
  'document',
  'localStorage',
  'sessionStorage',
  'history',
  'location',
  'navigator',
];

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const folders = (...names) => ({ regex: `^(\\.\\./)+(${names.join('|')})(/|\\.js$)` });
const LIB_INSIDES = { regex: '/lib/(?!(index|internal)\\.js$)', message: 'Use index.ts or internal.ts.' };

export default defineConfig(
  globalIgnores(['build', 'dist', 'test-results', 'playwright-report', 'web/lib/engine/generated']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['web/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['web/lib/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage'] },
  },
  {
    files: ['web/page/{session,storage}/**'],
    rules: { 'no-restricted-globals': ['error', ...BROWSER_GLOBALS] },
  },
  forbid('web/lib/*', folders('page', 'cli')),
  Object.entries(LAYERS).map(([layer, allowed]) => {
    const others = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
    return forbid(`web/lib/${layer}/**`, folders('page', 'cli', 'index', 'internal', ...others));
  }),
  forbid('web/page/**', folders('cli'), LIB_INSIDES),
  PAGE_LAYERS.map((layer, rank) => {
    const others = PAGE_LAYERS.filter((other, index) => (layer === 'ui' ? other !== layer : index > rank));
    return forbid(`web/page/${layer}/**`, folders('cli', 'main', ...others), LIB_INSIDES);
  }),
  forbid('web/cli/**', folders('page'), LIB_INSIDES),
);
