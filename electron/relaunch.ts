import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { windowlessSwitches } from './cli/display'

/** Marks the second Electron. The command's words follow `--`, where Chromium leaves them alone. */
export const AS_COMMAND = 'as-command'

/**
 * Runs a command in a second Electron, and gives its exit code. Only a switch at launch lets Chromium start with no
 * display, and this blocks so that the first never gets that far.
 */
export function relaunchAsCommand(words: string[]): number {
  const profile = mkdtempSync(join(tmpdir(), 'trailmark-command-'))
  const args = [
    ...(process.defaultApp ? [app.getAppPath()] : []),
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
    ...windowlessSwitches(profile),
    // Standard error is for the command's own warnings.
    '--log-level=3',
    `--${AS_COMMAND}`,
    '--',
    ...words,
  ]
  const { status, signal, error } = spawnSync(process.execPath, args, { stdio: 'inherit' })
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  if (status === null) console.error(`trailmark: The command stopped (${signal ?? error?.message}).`)
  return status ?? 1
}
