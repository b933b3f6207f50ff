#!/usr/bin/env node
// The `trailmark` command. It runs in plain Node, and starts Electron only to open the app or to print.
import { version } from '../../package.json'
import { commandFrom, HELP, UsageError, type Command } from './arguments'

async function run(command: Command): Promise<void> {
  switch (command.name) {
    case 'help':
      return console.log(HELP)
    case 'version':
      return console.log(version)
    case 'rules':
      return (await import('./rules')).answerLines(process.stdin, process.stdout)
    case 'convert':
      return (await import('./files')).convert(command.file)
    case 'export':
      return (await import('./files')).exportPdf(command)
    case 'browser':
      return (await import('./open')).openInBrowser()
    case 'open':
      return (await import('./open')).openApp(command.files, command.profile)
  }
}

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`trailmark: Could not write the output: ${error.message}`)
  process.exit(error.code === 'EPIPE' ? 0 : 1)
})

Promise.resolve(process.argv.slice(2))
  .then(commandFrom)
  .then(run)
  .catch((error: Error) => {
    const misused = error instanceof UsageError
    console.error(`trailmark: ${error.message}${misused ? ' See trailmark --help.' : ''}`)
    process.exitCode = misused ? 2 : 1
  })
