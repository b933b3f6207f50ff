import type { Row } from '@shared/files/merging/library'

const WORDS = { new: 'new', unbinned: 'back from the bin', update: 'updated', same: 'unchanged' }

/** "3 new, 1 updated". */
export const summaryOf = (rows: Row[]): string =>
  Object.entries(WORDS)
    .map(([outcome, word]) => [rows.filter((row) => row.outcome === outcome).length, word] as const)
    .filter(([count]) => count > 0)
    .map(([count, word]) => `${count.toLocaleString('en')} ${word}`)
    .join(', ')
