import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { BackupInfo, BackupReason } from '@shared/host/types'
import { causeOf, readIncoming, writeWhole } from '../disk'
import { expiredBackups } from './retention'

const NAME =
  /^trailmark-(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z)-(automatic|quit|before-restore|before-migration)\.json$/

const nameOf = (time: Date, reason: BackupReason) =>
  `trailmark-${time.toISOString().replaceAll(':', '-')}-${reason}.json`

/** Newest first. Other files in the folder are the user's own, and are left alone. */
export async function listBackups(folder: string): Promise<BackupInfo[]> {
  const backups: BackupInfo[] = []
  for (const name of await readdir(folder).catch(() => [])) {
    const [, stamp, reason] = NAME.exec(name) ?? []
    const entry = stamp && (await stat(join(folder, name)).catch(() => undefined))
    if (!entry) continue
    const time = stamp.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:')
    backups.push({ name, time, reason: reason as BackupReason, bytes: entry.size })
  }
  return backups.sort((a, b) => b.time.localeCompare(a.time))
}

export async function readBackup(folder: string, name: string): Promise<Uint8Array> {
  if (!NAME.test(name)) throw new Error(`${name} is not one of Trailmark’s backups.`)
  const file = await readIncoming(join(folder, name))
  if ('refusal' in file) throw new Error(file.refusal)
  return file.bytes
}

/** What a crash in the middle of a write leaves: a backup's name with a number after it. */
const isUnfinished = (name: string) => /\.\d+$/.test(name) && NAME.test(name.replace(/\.\d+$/, ''))

async function rotate(folder: string, justWritten: string): Promise<void> {
  const expired = expiredBackups(await listBackups(folder)).map(({ name }) => name)
  for (const name of [...expired, ...(await readdir(folder)).filter(isUnfinished)]) {
    // After the clock was put back, the new backup may look like the oldest.
    if (name !== justWritten) await rm(join(folder, name), { force: true })
  }
}

/** Older backups go only once this one has been read back whole. */
export async function writeBackup(
  folder: string,
  bytes: Uint8Array,
  reason: BackupReason,
  now: Date,
): Promise<BackupInfo> {
  const name = nameOf(now, reason)
  const path = join(folder, name)
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new Error(`Could not make the backup folder: ${causeOf(error)}.`)
  })
  await writeWhole(path, bytes)
  if (!(await readFile(path)).equals(bytes)) {
    await rm(path)
    throw new Error('The backup did not read back as it was written. The older ones are kept.')
  }
  await rotate(folder, name)
  return { name, time: now.toISOString(), reason, bytes: bytes.length }
}
