// What the app's own executable was asked to do. It is read before Chromium starts, so it loads nothing.
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const COMMANDS = new Set(['export', 'convert', 'rules', 'help', '--help', '-h', '--version', '-v'])

/** Chromium has acted on these already. */
const isChromiumSwitch = (word: string) => /^--(no-sandbox$|user-data-dir=|ozone-platform=)/.test(word)

/** The command's words, if it is a command and not a launch of the window. */
export function commandIn(words: string[]): string[] | undefined {
  return words.some((word) => COMMANDS.has(word))
    ? words.filter((word) => !isChromiumSwitch(word))
    : undefined
}

function pathOf(word: string): string {
  try {
    // Some Linux file managers pass an address.
    return word.startsWith('file://') ? fileURLToPath(word) : resolve(word)
  } catch {
    return word
  }
}

export const pathsIn = (words: string[]): string[] =>
  words.filter((word) => !word.startsWith('-')).map(pathOf)
