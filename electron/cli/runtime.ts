// Finding and starting Electron from plain Node.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { finished } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { download } from './download'
import { sandboxTrouble } from './sandbox'

const LOG_LETTERS = 20_000
const LAST_WORDS_MS = 1000

export const PACKAGE_FOLDER = join(__dirname, '../..')

export class NoElectron extends Error {}

function electronPackage(): string {
  try {
    return createRequire(__filename).resolve('electron')
  } catch {
    throw new NoElectron('The electron package is not installed.')
  }
}

async function downloadElectron(installer: string): Promise<void> {
  const { stderr } = process
  const saying = 'Downloading Electron, on the first run only…'
  stderr.write(saying)
  const cause = await download(
    installer,
    (megabytes) => stderr.isTTY && stderr.write(`\r${saying} ${megabytes} MB`),
  )
  stderr.write('\n')
  if (cause) throw new NoElectron(`Electron could not be downloaded (${cause}).`)
}

async function electronBinary(): Promise<string> {
  const entry = electronPackage()
  const folder = dirname(entry)
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(folder, 'path.txt')))
    await downloadElectron(join(folder, 'install.js'))
  const binary: string = createRequire(__filename)(entry)
  if (!existsSync(binary)) throw new NoElectron(`Electron is not at ${binary}.`)
  return binary
}

export interface Ending {
  code: number | null
  signal: NodeJS.Signals | null
  /** The last of what Electron wrote to standard error. */
  log: string
  /** How long it ran, which a download before it does not count towards. */
  milliseconds: number
}

export async function runElectron(args: string[], output: 'aloud' | 'quietly'): Promise<Ending> {
  // Editors built on Electron set this, and it would start plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const binary = await electronBinary()
  const started = performance.now()
  const child = spawn(binary, [PACKAGE_FOLDER, ...asRoot, ...args], {
    // A terminal is shown a long PDF's progress.
    stdio: ['ignore', output === 'aloud' || process.stdout.isTTY ? 'inherit' : 'ignore', 'pipe'],
    env,
  })
  if (output === 'aloud') child.stderr.pipe(process.stderr)
  let log = ''
  child.stderr.on('data', (text) => (log = (log + text).slice(-LOG_LETTERS)))
  const passOn = (signal: NodeJS.Signals) => child.kill(signal)
  process.on('SIGINT', passOn).on('SIGTERM', passOn)
  try {
    const [code, signal] = await once(child, 'exit')
    // A program that the app opened, such as a file manager, may hold the pipe for long after.
    await Promise.race([finished(child.stderr), sleep(LAST_WORDS_MS, null, { ref: false })])
    child.stderr.destroy()
    const trouble = code !== 0 && sandboxTrouble(log, binary)
    if (trouble) throw new NoElectron(trouble)
    return { code, signal, log, milliseconds: performance.now() - started }
  } finally {
    process.off('SIGINT', passOn).off('SIGTERM', passOn)
  }
}
