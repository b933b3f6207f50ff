// Builds the app on install. npm passes --global on to its own preparation of a git checkout,
// which then has no build tools, so they are fetched here.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const run = (command) => execSync(command, { stdio: 'inherit' })

if (!existsSync('node_modules/electron-vite')) run('npm ci --global=false --include=dev --ignore-scripts')
run('npm run build')
