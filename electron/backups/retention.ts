import type { BackupInfo } from '@shared/host/types'

const HOUR = 3_600_000
const DAY = 24 * HOUR

const NEWEST = 10
const BEFORE_BIG_CHANGES = 5
/** The last backup of each of so many periods is kept. Periods with no backup do not count. */
const PERIODS = [
  { length: HOUR, count: 12 },
  { length: DAY, count: 14 },
  { length: 30 * DAY, count: 12 },
]

/** Which backups may go. It reads no clock, so neither a long absence nor a wrong date ages them out. */
export function expiredBackups(backups: BackupInfo[]): BackupInfo[] {
  const newestFirst = backups.toSorted((a, b) => b.time.localeCompare(a.time))
  const kept = new Set(newestFirst.slice(0, NEWEST))
  for (const reason of ['before-restore', 'before-migration']) {
    const made = newestFirst.filter((backup) => backup.reason === reason)
    for (const backup of made.slice(0, BEFORE_BIG_CHANGES)) kept.add(backup)
  }
  // After a loss, the small backups that follow must not push out the last full one.
  const beforeLosses = newestFirst.filter(
    ({ bytes }, index) => bytes > 2 * (newestFirst[index - 1]?.bytes ?? bytes),
  )
  for (const backup of beforeLosses.slice(0, BEFORE_BIG_CHANGES)) kept.add(backup)
  for (const { length, count } of PERIODS) {
    const seen = new Set<number>()
    for (const backup of newestFirst) {
      const period = Math.floor(Date.parse(backup.time) / length)
      if (seen.has(period) || seen.size === count) continue
      seen.add(period)
      kept.add(backup)
    }
  }
  return newestFirst.filter((backup) => !kept.has(backup))
}
