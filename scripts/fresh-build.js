// Builds the app, unless out/ is newer than every source.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
const within = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name))

const sources = ['electron', 'renderer', 'shared', 'build'].flatMap(within)
const built = Math.min(changed('out/main/main.cjs'), changed('out/renderer/index.html'))

if ([...sources, 'package.json', 'electron.vite.config.ts'].some((path) => changed(path) >= built)) {
  console.log('Building Trailmark…')
  const { status } = spawnSync('npm run --silent build', { shell: true, stdio: 'inherit' })
  process.exitCode = status ?? 1
}
