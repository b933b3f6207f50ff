// When backups are made. The browser edition makes none by itself.
import type { BackupReason } from '@shared/host/types'
import { ref, watch } from 'vue'
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import type { Dump } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { inWorker } from './in-worker'

const AFTER_FIRST_CHANGE_MS = 30_000
const BETWEEN_BACKUPS_MS = 5 * 60_000
/** Outlives a crash, so that the next launch backs up what this one could not. */
const OWED = 'backup-owed'

/** Grows with each backup written. */
export const backupsWritten = ref(0)
/** Stays until a backup succeeds. */
export const backupFailure = ref<string | null>(null)

let backedUpRevision = 0
let lastAttempt = -Infinity
let queue: Promise<unknown> = Promise.resolve()

const isOwed = () => useRecords().revision !== backedUpRevision || localStorage.getItem(OWED) !== null

async function write(reason: BackupReason): Promise<void> {
  const records = useRecords()
  const { revision } = records
  lastAttempt = performance.now()
  try {
    const saved = await records.flush()
    const bytes = await inWorker('snapshot')
    if (bytes) await host.backups?.write(bytes, reason)
    if (saved) backedUpRevision = revision
    if (records.revision === backedUpRevision) localStorage.removeItem(OWED)
    backupFailure.value = null
    backupsWritten.value++
  } catch (error) {
    backupFailure.value = `No backup was made. ${(error as Error).message}`
    // The database itself is saved, so a failed backup does not keep the window open.
    if (reason !== 'quit') throw new Error(backupFailure.value, { cause: error })
  }
}

/** Backups are written one at a time. The one on quitting is skipped if nothing has changed. */
export async function backUp(reason: BackupReason): Promise<void> {
  if (!host.backups) return
  const turn = queue.then(() => (reason === 'quit' && !isOwed() ? undefined : write(reason)))
  queue = turn.catch(() => {})
  await turn
}

/** Keeps an older version's database as it was, before it is migrated. */
export async function backUpOld(dump: Dump, version: number): Promise<void> {
  const bytes = host.backups && (await inWorker('backupBytes', dump, version))
  if (bytes) await host.backups?.write(bytes, 'before-migration')
}

export function startBackups(): void {
  if (!host.backups) return
  const records = useRecords()
  let timer: ReturnType<typeof setTimeout> | undefined

  function schedule(): void {
    if (timer !== undefined || !isOwed()) return
    localStorage.setItem(OWED, '')
    const wait = Math.max(AFTER_FIRST_CHANGE_MS, lastAttempt + BETWEEN_BACKUPS_MS - performance.now())
    timer = setTimeout(async () => {
      if (isOwed()) await backUp('automatic').catch(({ message }) => notify(message, { tone: 'bad' }))
      timer = undefined
      schedule()
    }, wait)
  }

  watch(() => records.revision, schedule, { immediate: true })
}
