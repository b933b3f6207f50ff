// The commands that the npm package and the packaged app have in common.
import type { Readable } from 'node:stream'
import type { PrintJob } from '@shared/host/types'
import { version } from '../../package.json'
import { commandFrom, UsageError, type Command } from './arguments'

/** What each of the two does in its own way. */
export interface Runner {
  help: string
  stdin(): Readable
  renderPdf(job: PrintJob): Promise<Uint8Array>
  open(command: Extract<Command, { name: 'open' | 'browser' }>): Promise<void>
}

async function run(command: Command, runner: Runner): Promise<void> {
  switch (command.name) {
    case 'help':
      return console.log(runner.help)
    case 'version':
      return console.log(version)
    case 'rules':
      return (await import('./rules')).answerLines(runner.stdin(), process.stdout)
    case 'convert':
      return (await import('./files')).convert(command.file)
    case 'export':
      return (await import('./files')).exportPdf(command, runner.renderPdf)
    case 'browser':
    case 'open':
      return runner.open(command)
  }
}

/** Resolves to the exit code. */
export async function runCommand(args: string[], runner: Runner): Promise<number> {
  // A reader such as `head` may stop early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') console.error(`trailmark: Could not write the output: ${error.message}`)
    process.exit(error.code === 'EPIPE' ? 0 : 1)
  })
  try {
    await run(commandFrom(args), runner)
    return 0
  } catch (error) {
    const misused = error instanceof UsageError
    console.error(`trailmark: ${(error as Error).message}${misused ? ' See trailmark --help.' : ''}`)
    return misused ? 2 : 1
  }
}
