import { defineConfig } from '@playwright/test'

export default defineConfig({
  // Each test starts a whole app, so one at a time is as quick, and steadier.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', testMatch: '*.spec.ts' },
    { name: 'faults', testDir: 'tests/faults', testMatch: '*.spec.ts' },
  ],
})
