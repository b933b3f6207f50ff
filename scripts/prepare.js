// Builds the app on install.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const run = (command) => execSync(command, { stdio: 'inherit' })

// In a global install from git, npm prepares the checkout globally too, and so without the build tools.
if (!existsSync('node_modules/electron-vite')) {
  if (process.env.npm_config_global === 'true' && process.env.npm_config_install_links !== 'true') {
    console.error('Add --install-links. Without it, npm links to a temporary checkout and then deletes it.')
    process.exit(1)
  }
  run('npm ci --global=false --include=dev --ignore-scripts')
}
run('npm run build')
