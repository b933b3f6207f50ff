// The yardstick for most figures: the first release, built from git once and kept.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

const COMMIT = '6ca626f'
const CACHE = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
const RELEASE = join(CACHE, 'trailmark', `release-${COMMIT}`)

/** The folders of the two apps. Both run on this checkout's Electron. */
export const BUILDS = { now: resolve('.'), release: RELEASE }

export default function buildRelease(): void {
  const finished = join(RELEASE, 'built')
  if (existsSync(finished)) return
  console.log(`Building ${COMMIT} in ${RELEASE}…`)
  rmSync(RELEASE, { recursive: true, force: true })
  mkdirSync(RELEASE, { recursive: true })
  const archive = join(RELEASE, 'source.tar')
  execFileSync('git', ['archive', '--output', archive, COMMIT])
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { cwd: RELEASE, stdio: 'inherit' })
  run('tar', '-xf', archive)
  run('npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund')
  run('npm', 'run', '--silent', 'build')
  writeFileSync(finished, '')
}
