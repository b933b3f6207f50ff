import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared'), '@': resolve('renderer'), '@tests': resolve('tests') } },
  test: {
    include: ['{shared,renderer,electron,tests}/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
})
