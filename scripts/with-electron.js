// Runs a Node script with what Electron needs: a runtime and, on Linux, a display.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

const { env } = process

// Where Electron's own download is out of reach, .ci/electron-runtime leaves a stand-in here.
const standIn = join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'trailmark/electron')
if (!existsSync('node_modules/electron/path.txt') && existsSync(standIn)) {
  env.ELECTRON_OVERRIDE_DIST_PATH ??= standIn
}

const needsDisplay = process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY
const display = needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'] : []
const [command, ...args] = [...display, process.execPath, ...process.argv.slice(2)]

const { status, error } = spawnSync(command, args, { stdio: 'inherit' })
if (error) console.error(`There is no display, and ${command} could not start (${error.code}). Install xvfb.`)
process.exitCode = status ?? 1
