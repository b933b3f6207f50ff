// The browser edition keeps its backups in the site's cache storage, which outlives damage to IndexedDB.
import { backupName, backupNamed, newestFirst } from '@shared/host/backup-names'
import { expiredBackups } from '@shared/host/retention'
import type { BackupInfo, BackupReason } from '@shared/host/types'

/** Frozen, like the database's name. */
const shelf = () => caches.open('trailmark-backups')

export async function listBackups(): Promise<BackupInfo[]> {
  const cache = await shelf()
  const backups: BackupInfo[] = []
  for (const request of await cache.keys()) {
    const backup = backupNamed(request.url.split('/').at(-1)!)
    const bytes = Number((await cache.match(request))?.headers.get('Content-Length'))
    if (backup) backups.push({ ...backup, bytes })
  }
  return backups.sort(newestFirst)
}

export async function readBackup(name: string): Promise<Uint8Array> {
  const stored = await (await shelf()).match(`/${name}`)
  if (!stored) throw new Error(`The browser no longer has ${name}.`)
  return new Uint8Array(await stored.arrayBuffer())
}

export async function writeBackup(bytes: Uint8Array, reason: BackupReason, count: number): Promise<void> {
  const cache = await shelf()
  const backup = new Response(bytes as BodyInit, { headers: { 'Content-Length': String(bytes.length) } })
  await cache.put(`/${backupName(count, new Date().toISOString(), reason)}`, backup).catch((cause) => {
    throw new Error('The browser would not store it: it may have no more room for this site.', { cause })
  })
  for (const { name } of expiredBackups(await listBackups())) await cache.delete(`/${name}`)
}
