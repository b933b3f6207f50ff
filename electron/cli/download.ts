// Electron's own installer says nothing for half a minute, so its temporary folder is watched instead.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'

const PATIENCE_MS = 15 * 60_000
const LOOK_EVERY_MS = 500

function megabytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return Math.floor(names.reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0) / 2 ** 20)
  } catch {
    // The installer has just moved its file away.
    return 0
  }
}

function causeIn(log: string): string {
  const cause = /^\w*Error\b.*/m.exec(log)?.[0].replace(/\.$/, '') ?? 'no answer'
  return process.env.ELECTRON_GET_USE_PROXY
    ? cause
    : `${cause}; behind a proxy, set HTTPS_PROXY and ELECTRON_GET_USE_PROXY=1`
}

/** Resolves to the cause, if it failed. */
export async function download(
  installer: string,
  onProgress: (megabytes: number) => void,
): Promise<string | undefined> {
  const scratch = mkdtempSync(join(tmpdir(), 'trailmark-download-'))
  let shown = 0
  const watching = setInterval(() => {
    const megabytes = megabytesIn(scratch)
    if (megabytes > shown) onProgress((shown = megabytes))
  }, LOOK_EVERY_MS)
  try {
    const child = spawn(process.execPath, [installer], {
      env: { ...process.env, TMPDIR: scratch, TEMP: scratch },
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout: PATIENCE_MS,
    })
    const [log, [code]] = await Promise.all([text(child.stderr), once(child, 'close')])
    return code === 0 ? undefined : causeIn(log)
  } finally {
    clearInterval(watching)
    rmSync(scratch, { recursive: true, force: true })
  }
}
