// Runs a Node script with what Electron needs: a runtime and, on Linux, a display.
import { spawnSync } from 'node:child_process'
import { standInRuntime } from './stand-in.js'

const { env } = process

const standIn = standInRuntime()
if (standIn) env.ELECTRON_OVERRIDE_DIST_PATH = standIn

const needsDisplay = process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY
const display = needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'] : []
const [command, ...args] = [...display, process.execPath, ...process.argv.slice(2)]

const { status, error } = spawnSync(command, args, { stdio: 'inherit' })
if (error) console.error(`There is no display, and ${command} could not start (${error.code}). Install xvfb.`)
process.exitCode = status ?? 1
