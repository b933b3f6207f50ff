import type { BackupFile } from '@shared/files/formats'
import { readFile } from '@shared/files/read-file'
import { LOSS_ID } from '@/storage/loss'
import type { Dump } from '@/storage/tables'

export async function readBackupFile(name: string, bytes: Uint8Array): Promise<BackupFile> {
  const { backup } = await readFile(name, bytes)
  if (!backup) throw new Error(`${name} is not a backup. Open it with Import instead.`)
  return backup
}

const isEmpty = ({ characters, parties, bin, settings }: Dump) =>
  characters.length + parties.length + bin.length === 0 && !settings.some(({ id }) => id === 'houseRules')

/** Null for an empty database, whose backups would only push good ones out. */
export async function backupBytes(dump: Dump, version: number): Promise<Uint8Array | null> {
  if (isEmpty(dump)) return null
  const { packBackup } = await import('@shared/files/packed-backup')
  const bytes = await packBackup(
    { ...dump, settings: dump.settings.filter(({ id }) => id !== LOSS_ID) },
    version,
  )
  // Never hand over a backup that would be refused when it is needed.
  await readBackupFile('The backup', bytes)
  return bytes
}
