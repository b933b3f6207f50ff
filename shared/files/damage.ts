// Files that a crash, a full disk or a broken download has spoiled.
import { refuse } from '../core/answer'

const ADVICE = 'Ask for another copy, or use a backup.'

const BY_ENDING: [ending: RegExp, cause: string][] = [
  [/\.(trailmark|json)$/i, 'It is damaged or cut short, or was saved in an encoding other than UTF-8.'],
  [/\.xlsx$/i, 'It is damaged: it does not begin as a workbook does.'],
  [/\.pdf$/i, 'It is damaged: it does not begin as a PDF does.'],
]

/** What to say if a file of this name is not text, where advice on saving a CSV would mislead. */
export function damageTo(name: string): string | undefined {
  const [, cause] = BY_ENDING.find(([ending]) => ending.test(name)) ?? []
  return cause && `${cause} ${ADVICE}`
}

/** Space that was set aside and never written reads as zeros. A spreadsheet would lose those rows in silence. */
export function refuseUnwritten(text: string): void {
  if (text.includes('\0'.repeat(16)))
    refuse('bad-input', `It is damaged: part of it was never written, as happens after a crash. ${ADVICE}`)
}
