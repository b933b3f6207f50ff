import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

const forbid = (message, ...group) => ({ group, message })
const imports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const noShell = forbid(
  'The renderer reaches the outside through host/.',
  'electron',
  '**/electron/**',
  'node:*',
)
const noRenderer = forbid('Only the renderer imports the renderer.', '@/*', '**/renderer/**')

export default defineConfig(
  { ignores: ['out', 'release', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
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
)
