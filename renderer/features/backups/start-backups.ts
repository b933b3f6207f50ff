// When backups are made.
import type { BackupReason } from '@shared/host/types'
import { ref, watch } from 'vue'
import { host } from '@/host'
import { noteLoss } from '@/storage/loss'
import { useRecords } from '@/storage/records'
import type { Dump } from '@/storage/tables'
import { notifyFailure } from '@/ui/notices'
import { inWorker } from './in-worker'

const AFTER_FIRST_CHANGE_MS = 30_000
const BETWEEN_BACKUPS_MS = 5 * 60_000

/** Grows with each backup written. */
export const backupsWritten = ref(0)
/** Stays until a backup succeeds. */
export const backupFailure = ref<string | null>(null)

/** The database's count of writes at the last backup. */
let backedUp = 0
let lastAttempt = -Infinity
let compared: Promise<void> | undefined
let queue: Promise<unknown> = Promise.resolve()

const isOwed = () => useRecords().database().counts.expected > backedUp

export const newestCount = async (): Promise<number> =>
  (await host.backups.list().catch(() => []))[0]?.count ?? 0

/** A backup is made from the database, so one that is ahead of it shows that the database has lost work. */
async function compare(): Promise<void> {
  const records = useRecords()
  const count = records.countAtOpening()
  backedUp = await newestCount()
  if (backedUp <= count) return
  const { counts } = records.database()
  counts.floor = Math.max(counts.floor, backedUp)
  records.commitQuietly([
    noteLoss(records.loss ?? (count ? { kind: 'rolled-back', count } : { kind: 'erased' })),
  ])
}
export const comparedWithBackups = (): Promise<void> => (compared ??= compare())

/** Everything that is on disk, as a backup. */
export const snapshot = () => inWorker('snapshot', useRecords().database().counts.expected)

async function write(reason: BackupReason): Promise<void> {
  await comparedWithBackups()
  await useRecords().flush()
  if (reason !== 'before-restore' && !isOwed()) return
  lastAttempt = performance.now()
  try {
    const { bytes, count, afterLoss } = await snapshot()
    if (bytes) await host.backups.write(bytes, afterLoss ? 'after-loss' : reason, count)
    backedUp = count
    backupFailure.value = null
    backupsWritten.value++
  } catch (error) {
    backupFailure.value = `No backup was made. ${(error as Error).message}`
    throw new Error(backupFailure.value, { cause: error })
  }
}

/** Backups are written one at a time. Only the one before a restore is made though nothing has changed. */
export function backUp(reason: BackupReason): Promise<void> {
  const turn = queue.then(() => write(reason))
  queue = turn.catch(() => {})
  return turn
}

/** Keeps an older version's database as it was, before it is migrated. */
export async function backUpOld(dump: Dump, version: number): Promise<void> {
  const bytes = await inWorker('backupBytes', dump, version)
  if (bytes) await host.backups.write(bytes, 'before-migration', await newestCount())
}

export async function startBackups(): Promise<void> {
  const records = useRecords()
  const backUpNow = () => backUp('automatic').catch(notifyFailure)
  let timer: ReturnType<typeof setTimeout> | undefined

  function schedule(): void {
    if (timer !== undefined || !isOwed()) return
    const wait = Math.max(AFTER_FIRST_CHANGE_MS, lastAttempt + BETWEEN_BACKUPS_MS - performance.now())
    timer = setTimeout(async () => {
      await backUpNow()
      timer = undefined
      schedule()
    }, wait)
  }

  await comparedWithBackups()
  // The last launch ended before it could make its own.
  if (records.countAtOpening() > backedUp) await backUpNow()
  watch(() => records.saving, schedule, { immediate: true })
}
