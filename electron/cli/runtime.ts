// Finding and starting Electron from plain Node.
import { spawn, spawnSync, type StdioOptions } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const DOWNLOAD_PATIENCE_MS = 15 * 60_000

export const PACKAGE_FOLDER = join(__dirname, '../..')

export class NoElectron extends Error {}

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

function electronPackage(): string {
  try {
    return createRequire(__filename).resolve('electron')
  } catch {
    throw new NoElectron('The electron package is not installed.')
  }
}

function electronBinary(): string {
  const entry = electronPackage()
  const folder = dirname(entry)
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(folder, 'path.txt'))) {
    console.error('Downloading Electron, on the first run only…')
    const install = spawnSync(process.execPath, [join(folder, 'install.js')], {
      encoding: 'utf8',
      timeout: DOWNLOAD_PATIENCE_MS,
    })
    const cause = /^\w*Error\b.*/m.exec(install.stderr)?.[0] ?? 'no answer'
    if (install.status !== 0) throw new NoElectron(`Electron could not be downloaded (${cause}).`)
  }
  const binary: string = createRequire(__filename)(entry)
  if (!existsSync(binary)) throw new NoElectron(`Electron is not at ${binary}.`)
  return binary
}

export interface Ending {
  code: number | null
  signal: NodeJS.Signals | null
  /** What Electron wrote to standard error, if that was piped. */
  log: string
}

export async function runElectron(args: string[], stdio: StdioOptions): Promise<Ending> {
  // Editors built on Electron set this, and it would start plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const child = spawn(electronBinary(), [PACKAGE_FOLDER, ...asRoot, ...args], { stdio, env })
  let log = ''
  child.stderr?.on('data', (text) => (log += text))
  const passOn = (signal: NodeJS.Signals) => child.kill(signal)
  process.on('SIGINT', passOn).on('SIGTERM', passOn)
  try {
    const [code, signal] = await once(child, 'close')
    return { code, signal, log }
  } finally {
    process.off('SIGINT', passOn).off('SIGTERM', passOn)
  }
}
