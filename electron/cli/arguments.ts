import { parseArgs } from 'node:util'
import type { Paper } from '@shared/host/types'

const OPENING = {
  node: `  trailmark [FILE...]              Open the app, and import these files
      --profile FOLDER             Keep its data in this folder
  trailmark --browser              Serve the browser edition to this computer`,
  packaged: '  trailmark [FILE...]              Open the app, and import these files',
}

export const helpFor = (
  edition: keyof typeof OPENING,
) => `Trailmark, a character manager for tabletop wilderness play.

Usage:
${OPENING[edition]}
  trailmark export FILE --pdf OUT  Print a character or a party as a PDF
      --gm                         Include the GM's notes and secrets
      --paper a4|letter            A4 unless given
  trailmark convert FILE           Print what an import would read, as a party file
  trailmark rules                  Answer JSON requests, one a line, from standard input
  trailmark --help, --version

Exit codes: 0 done, 1 refused or failed, 2 wrong usage.`

export class UsageError extends Error {}

export type Command =
  | { name: 'help' | 'version' | 'rules' }
  | { name: 'browser' }
  | { name: 'open'; files: string[]; profile?: string }
  | { name: 'convert'; file: string }
  | { name: 'export'; file: string; pdf: string; gm: boolean; paper: Paper }

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  browser: { type: 'boolean' },
  profile: { type: 'string' },
  pdf: { type: 'string' },
  gm: { type: 'boolean' },
  paper: { type: 'string' },
} as const

const PAPERS = new Map<string, Paper>([
  ['a4', 'A4'],
  ['letter', 'Letter'],
])

function wrong(message: string): never {
  throw new UsageError(message)
}

function split(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true })
  } catch (error) {
    // The first sentence names the option; the rest is advice for programmers.
    return wrong(`${(error as Error).message.split(/\.\s/)[0]}.`)
  }
}

export function commandFrom(args: string[]): Command {
  const { values, positionals } = split(args)
  const [word, ...files] = positionals

  function takes(what: string, fileCount: number, ...options: string[]): void {
    const stray = Object.keys(values).find((option) => !options.includes(option))
    if (stray) wrong(`--${stray} does not go with ${what}.`)
    if (files.length !== fileCount) wrong(`${what} takes ${fileCount ? 'one' : 'no'} file.`)
  }

  if (values.help || word === 'help') return { name: 'help' }
  if (values.version) return { name: 'version' }
  if (word === 'rules') {
    takes('rules', 0)
    return { name: 'rules' }
  }
  if (word === 'convert') {
    takes('convert', 1)
    return { name: 'convert', file: files[0]! }
  }
  if (word === 'export') {
    takes('export', 1, 'pdf', 'gm', 'paper')
    return {
      name: 'export',
      file: files[0]!,
      pdf: values.pdf || wrong('export needs --pdf OUT, the PDF to write.'),
      gm: values.gm ?? false,
      paper:
        PAPERS.get(values.paper?.toLowerCase() ?? 'a4') ??
        wrong(`--paper is a4 or letter, not ${values.paper}.`),
    }
  }
  if (values.browser) {
    if (word !== undefined) wrong('--browser takes no file. Drop it on the page instead.')
    takes('--browser', 0, 'browser')
    return { name: 'browser' }
  }
  takes('opening the app', files.length, 'profile')
  return { name: 'open', files: positionals, profile: values.profile }
}
