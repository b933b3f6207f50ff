import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

// NOTICES.md says why a distributor may want this.
const withoutMidnight = Boolean(process.env.WITHOUT_MIDNIGHT) || !existsSync('shared/games/midnight')

const alias = {
  '@shared': resolve('shared'),
  '@': resolve('renderer'),
  ...(withoutMidnight && { './included-settings': resolve('shared/games/no-settings.ts') }),
}

const pages = { index: resolve('renderer/index.html'), print: resolve('renderer/print.html') }

const license = { fileName: 'LICENSES.md' }

// Every library is bundled, so the built app needs no node_modules.
const bundled = { externalizeDeps: false, minify: true, reportCompressedSize: false }

// A sandboxed preload must be CommonJS, and the main process starts sooner as CommonJS.
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      ...bundled,
      license,
      target: 'node20.19',
      rolldownOptions: {
        input: { main: 'electron/main.ts', trailmark: 'electron/cli/trailmark.ts' },
        output: commonJs,
      },
    },
  },
  preload: {
    resolve: { alias },
    build: { ...bundled, rolldownOptions: { input: { preload: 'electron/preload.ts' }, output: commonJs } },
  },
  renderer: {
    root: 'renderer',
    publicDir: resolve('build/public'),
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } })],
    worker: { format: 'es' },
    build: {
      minify: true,
      reportCompressedSize: false,
      // The browser edition serves the same files, so they must suit more than Electron's Chromium.
      target: 'es2023',
      license,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: pages },
    },
  },
})
