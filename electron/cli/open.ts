import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { BROWSER_HOST, BROWSER_PORT } from '../frozen-names'
import { hasDisplay } from './display'
import { NoElectron, PACKAGE_FOLDER, runElectron } from './runtime'
import { serve } from './server'

const ADDRESS = `http://${BROWSER_HOST}:${BROWSER_PORT}/`

/** A crash this soon means that Electron cannot run here: a missing library, say, or a dead display. */
const START_MS = 10_000
const STOPPED_ON_PURPOSE = new Set<string | null>(['SIGINT', 'SIGTERM', 'SIGKILL', 'SIGHUP'])

function showInBrowser(): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open'
  const child = spawn(opener, [ADDRESS], { stdio: 'ignore', detached: true })
  // With no opener, the printed address serves.
  child.on('error', () => {}).unref()
}

export async function openInBrowser(): Promise<void> {
  await serve(join(PACKAGE_FOLDER, 'out/renderer'), BROWSER_PORT).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error
    throw new Error(
      `Port ${BROWSER_PORT} is in use. If Trailmark is already running, open ${ADDRESS}\n` +
        'The port is fixed, because the browser keeps your characters under that address.',
    )
  })
  console.log(`Trailmark’s browser edition is at ${ADDRESS}`)
  console.log('Its storage is separate from the desktop app’s. Press Ctrl+C to stop.')
  if (hasDisplay()) showInBrowser()
}

async function openDesktop(files: string[], profile?: string): Promise<void> {
  if (!hasDisplay()) throw new NoElectron('There is no display for a desktop window.')
  const inProfile = profile ? [`--user-data-dir=${resolve(profile)}`] : []
  const { code, signal, milliseconds } = await runElectron(
    [...inProfile, ...files.map((file) => resolve(file))],
    'aloud',
  )
  if (code === 0 || STOPPED_ON_PURPOSE.has(signal)) return
  const how = signal ?? `exit code ${code}`
  if (milliseconds < START_MS) throw new NoElectron(`Electron could not start (${how}).`)
  throw new Error(`The app stopped (${how}).`)
}

export async function openApp(files: string[], profile?: string): Promise<void> {
  const missing = files.find((file) => !existsSync(file))
  if (missing !== undefined)
    throw new Error(`There is no file or command called ${missing}. See trailmark --help.`)
  try {
    await openDesktop(files, profile)
  } catch (error) {
    if (!(error instanceof NoElectron)) throw error
    console.log(`${error.message}\nServing the browser edition instead.`)
    await openInBrowser()
    if (files.length > 0) console.log('To import your files, drop them on that page.')
  }
}
