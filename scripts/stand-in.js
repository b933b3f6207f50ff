import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

/** The runtime to use in place of Electron's own download: one that was named, or that .ci/electron-runtime left. */
export function standInRuntime() {
  const { ELECTRON_OVERRIDE_DIST_PATH: named, XDG_CACHE_HOME: cache = join(homedir(), '.cache') } =
    process.env
  const left = join(cache, 'trailmark/electron')
  return named ?? (existsSync(left) && !existsSync('node_modules/electron/path.txt') ? left : undefined)
}
