import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

const BIN = resolve(JSON.parse(readFileSync('package.json', 'utf8')).bin.trailmark)

export const NODE_COMMAND = [process.execPath, BIN]

export const NO_DISPLAY = { DISPLAY: '', WAYLAND_DISPLAY: '' }

/** Starts the `trailmark` command, or another `program` in its place. `printed` grows as it runs. */
export function startTrailmark(args: string[], env = {}, [program, ...first] = NODE_COMMAND) {
  // Playwright sets FORCE_COLOR, and Node warns on stderr if the user has set NO_COLOR.
  const { FORCE_COLOR, ...inherited } = process.env
  const child = spawn(program, [...first, ...args], { env: { ...inherited, ...env } })
  const printed = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text))
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }))
  return { child, printed, ended }
}

export const trailmark = (args: string[], env = {}, program = NODE_COMMAND) =>
  startTrailmark(args, env, program).ended
