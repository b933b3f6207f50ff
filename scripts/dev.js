// `npm run dev`: rebuilds and reloads on every change, on a profile of its own.
import { createRequire } from 'node:module'
import { createServer, resolveConfig } from 'electron-vite'
import * as vite from 'vite'

const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY

function electronBinary() {
  try {
    return createRequire(import.meta.url)('electron')
  } catch {
    return undefined
  }
}

const binary = hasDisplay && electronBinary()

if (binary) {
  process.env.ELECTRON_EXEC_PATH = binary
  if (process.getuid?.() === 0) process.env.NO_SANDBOX = '1'
  await createServer({ build: { watch: {} } }, {})
} else {
  console.log(`There is no ${hasDisplay ? 'Electron' : 'display'}, so here is the browser edition.`)
  const { renderer } = (await resolveConfig({}, 'serve')).config
  const server = await vite.createServer(renderer)
  await server.listen()
  server.printUrls()
}
