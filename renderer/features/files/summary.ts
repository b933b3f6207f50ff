import type { PreviewRow } from '@shared/files/merging/preview'

const WORDS = {
  new: 'new',
  unbinned: 'back from the bin',
  update: 'updated',
  older: 'older than yours',
  same: 'unchanged',
  skipped: 'left out',
}

/** "3 new, 1 updated". */
export const summaryOf = (rows: PreviewRow[]): string =>
  Object.entries(WORDS)
    .map(([outcome, word]) => [rows.filter((row) => row.outcome === outcome).length, word] as const)
    .filter(([count]) => count > 0)
    .map(([count, word]) => `${count.toLocaleString('en')} ${word}`)
    .join(', ')
