// The `trailmark` command, as the packaged app runs it: in Electron, with no Node beside it.
import { createReadStream } from 'node:fs'
import { app } from 'electron'
import { helpFor, UsageError } from './cli/arguments'
import { showProgress } from './cli/progress'
import { runCommand } from './cli/run'

export async function runPackagedCommand(words: string[]): Promise<void> {
  app.dock?.hide()
  await app.whenReady()
  const code = await runCommand(words, {
    help: helpFor('packaged'),
    // On Windows, Electron replaces `process.stdin` with an empty stream.
    stdin: () => (process.platform === 'win32' ? createReadStream('', { fd: 0 }) : process.stdin),
    renderPdf: async (job) => (await import('./pdf')).renderPdf(job, undefined, showProgress),
    open: () => Promise.reject(new UsageError('The command comes before its file.')),
  })
  // Exiting drops what a slow reader has yet to take.
  for (const stream of [process.stdout, process.stderr]) await new Promise((taken) => stream.write('', taken))
  app.exit(code)
}
