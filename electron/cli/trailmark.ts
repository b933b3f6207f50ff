#!/usr/bin/env node
// The `trailmark` command. It runs in plain Node, and starts Electron only to open the app or to print.
import { helpFor } from './arguments'
import { runCommand } from './run'

void runCommand(process.argv.slice(2), {
  help: helpFor('node'),
  stdin: () => process.stdin,
  renderPdf: async (job) => (await import('./print')).printInElectron(job),
  async open(command) {
    const { openApp, openInBrowser } = await import('./open')
    return command.name === 'open' ? openApp(command.files, command.profile) : openInBrowser()
  },
}).then((code) => (process.exitCode = code))
