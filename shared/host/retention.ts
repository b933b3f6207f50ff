import { newestFirst } from './backup-names'
import type { BackupInfo } from './types'

const NEWEST = 10
const BEFORE_BIG_CHANGES = 5
/** The last backup of each of so many periods is kept. Periods with no backup do not count. */
const PERIODS = [
  { writtenAs: '2026-01-31T09', count: 12 },
  { writtenAs: '2026-01-31', count: 14 },
  { writtenAs: '2026-01', count: 12 },
]

/** Which backups may go. It reads no clock, so neither a long absence nor a wrong date ages them out. */
export function expiredBackups(backups: BackupInfo[]): BackupInfo[] {
  const all = backups.toSorted(newestFirst)
  const kept = new Set(all.slice(0, NEWEST))
  for (const reason of ['before-restore', 'before-migration']) {
    const made = all.filter((backup) => backup.reason === reason)
    for (const backup of made.slice(0, BEFORE_BIG_CHANGES)) kept.add(backup)
  }
  // After a loss, the small backups that follow must not push out the last full one.
  const lastWhole = all.find(({ reason }) => reason !== 'after-loss')
  if (lastWhole) kept.add(lastWhole)
  const beforeLosses = all.filter(({ bytes }, index) => bytes > 2 * (all[index - 1]?.bytes ?? bytes))
  for (const backup of beforeLosses.slice(0, BEFORE_BIG_CHANGES)) kept.add(backup)
  for (const { writtenAs, count } of PERIODS) {
    const seen = new Set<string>()
    for (const backup of all) {
      const period = backup.time.slice(0, writtenAs.length)
      if (seen.has(period) || seen.size === count) continue
      seen.add(period)
      kept.add(backup)
    }
  }
  return all.filter((backup) => !kept.has(backup))
}
