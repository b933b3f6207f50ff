import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { backupName, backupNamed, newestFirst } from '@shared/host/backup-names'
import { expiredBackups } from '@shared/host/retention'
import type { BackupInfo, BackupReason } from '@shared/host/types'
import { causeOf, readIncoming, writeWhole } from './disk'

/** Newest first. Other files in the folder are the user's own, and are left alone. */
export async function listBackups(folder: string): Promise<BackupInfo[]> {
  const backups: BackupInfo[] = []
  for (const name of await readdir(folder).catch(() => [])) {
    const backup = backupNamed(name)
    const entry = backup && (await stat(join(folder, name)).catch(() => undefined))
    if (entry) backups.push({ ...backup, bytes: entry.size })
  }
  return backups.sort(newestFirst)
}

export async function readBackup(folder: string, name: string): Promise<Uint8Array> {
  if (!backupNamed(name)) throw new Error(`${name} is not one of Trailmark’s backups.`)
  const file = await readIncoming(join(folder, name))
  if ('refusal' in file) throw new Error(file.refusal)
  return file.bytes
}

/** What a crash in the middle of a write leaves: a backup's name with a number after it. */
const isUnfinished = (name: string) => /\.\d+$/.test(name) && backupNamed(name.replace(/\.\d+$/, ''))

async function rotate(folder: string): Promise<void> {
  const expired = expiredBackups(await listBackups(folder)).map(({ name }) => name)
  for (const name of [...expired, ...(await readdir(folder)).filter(isUnfinished)])
    await rm(join(folder, name), { force: true })
}

/** Older backups go only once this one has been read back whole. */
export async function writeBackup(
  folder: string,
  bytes: Uint8Array,
  reason: BackupReason,
  count: number,
  now = new Date(),
): Promise<void> {
  const path = join(folder, backupName(count, now.toISOString(), reason))
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new Error(`Could not make the backup folder: ${causeOf(error)}.`)
  })
  await writeWhole(path, bytes)
  if (!(await readFile(path)).equals(bytes)) {
    await rm(path)
    throw new Error('The backup did not read back as it was written. The older ones are kept.')
  }
  await rotate(folder)
}
