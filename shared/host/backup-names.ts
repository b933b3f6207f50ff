// A backup's name says all that the list needs, so that no backup is opened to list it.
import { BACKUP_REASONS, type BackupInfo, type BackupReason } from './types'

/** The first release wrote no count, and did not compress. */
const NAME = new RegExp(
  String.raw`^trailmark-(?:(\d{8,15})-)?(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z)-(${BACKUP_REASONS.join('|')})\.json(?:\.gz)?$`,
)

export const backupName = (count: number, time: string, reason: BackupReason): string =>
  `trailmark-${String(count).padStart(8, '0')}-${time.replaceAll(':', '-')}-${reason}.json.gz`

/** Null for a file that is not one of Trailmark's backups. */
export function backupNamed(name: string): Omit<BackupInfo, 'bytes'> | null {
  const [, count = 0, stamp, reason] = NAME.exec(name) ?? []
  if (!stamp) return null
  const time = stamp.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:')
  return { name, count: Number(count), time, reason: reason as BackupReason }
}

/** The clock may have been set back, so it only parts backups of the same count. */
export const newestFirst = (a: BackupInfo, b: BackupInfo): number =>
  b.count - a.count || b.time.localeCompare(a.time)
