import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'
import { layers } from './scripts/lint-layers.js'

const forbid = (message, ...group) => ({ group, message })
const imports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const noShell = forbid(
  'The renderer reaches the outside through host/.',
  'electron',
  '**/electron/**',
  'node:*',
)
const noRenderer = forbid('Only the renderer imports the renderer.', '@/*', '**/renderer/**')

// Each part imports only those before it.
// prettier-ignore
const SHARED = [
  'core', 'model', 'games/common', 'games/adnd2e', 'games/d20', 'games/midnight', 'games',
  'house-rules', 'character', 'checks', 'party', 'reference', 'files', 'host', 'operations',
]
// prettier-ignore
const FEATURES = [
  'navigation', 'checks', 'layout', 'paper', 'forms', 'sheet', 'gear', 'play', 'games/adnd2e', 'games/d20', 'games',
  'house-rules', 'creation', 'levelling', 'character', 'party', 'print', 'backups', 'files', 'palette', 'reference', 'shell',
]
const RENDERER = ['ui', 'host', 'storage', ...FEATURES.map((name) => `features/${name}`), 'App', 'main']

const inOrder = (root, order) => ({
  files: [`${root}/**/*.{ts,vue}`],
  ignores: ['**/*.test.ts'],
  rules: { 'trailmark/layers': ['error', { root, order }] },
})

const GAME_NAME = 'Literal[value=/^(adnd2e|d20|midnight)$/]'
const noGameNames = [`BinaryExpression > ${GAME_NAME}`, `SwitchCase > ${GAME_NAME}`].map((selector) => ({
  selector,
  message: 'Ask the game, never its name.',
}))

export default defineConfig(
  { ignores: ['out', 'release', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    plugins: { trailmark: { rules: { layers } } },
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // The type check covers undefined names.
      'no-undef': 'off',
      // A procedure is a generator even when its rule rolls no dice.
      'require-yield': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['shared/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      ...imports(
        forbid('The rules are pure.', 'vue', 'pinia', 'dexie', 'electron', '**/electron/**', 'node:*'),
        noRenderer,
      ),
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'process',
        'Date',
        'crypto',
        'fetch',
        'performance',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'The rules never roll.' },
      ],
    },
  },
  {
    files: ['renderer/**'],
    ignores: ['**/*.test.ts'],
    rules: imports(noShell, forbid('Only storage/ knows Dexie.', 'dexie')),
  },
  { files: ['renderer/storage/**'], ignores: ['**/*.test.ts'], rules: imports(noShell) },
  { files: ['electron/**'], rules: imports(noRenderer) },
  inOrder('shared', SHARED),
  inOrder('renderer', RENDERER),
  {
    files: ['{shared,renderer,electron}/**/*.{ts,vue}'],
    ignores: ['**/games/**', '**/*.test.ts'],
    rules: {
      'no-restricted-syntax': ['error', ...noGameNames],
      'vue/no-restricted-syntax': ['error', ...noGameNames],
    },
  },
)
