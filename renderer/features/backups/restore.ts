import { deleteDatabase } from '@/storage/database'
import { forgetLoss } from '@/storage/loss'
import { useRecords } from '@/storage/records'
import { put, stamp, TABLES, type Change, type Dump } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { openCurrentDatabase } from './current-database'
import { restoreAll, restoreCharacter, restoreMissing } from './restore-changes'
import { backUp, newestCount } from './start-backups'

let revisionAfterRestore = -1

async function commitRestore(what: string, changesNow: () => Promise<Change[]>): Promise<void> {
  const records = useRecords()
  // Restores in a row share one backup, or they would push out the state before the first.
  if (records.revision !== revisionAfterRestore) await backUp('before-restore')
  const changes = await changesNow()
  if (changes.length === 0) return notify('Everything is already as this backup has it.')
  const command = await records.commitUnloaded(`Restore ${what}`, changes)
  if (!(await records.flush())) throw new Error(`The restore is not saved yet. ${records.saveFailure}`)
  revisionAfterRestore = records.revision
  const undo = () => records.retract(command) || notify('More has changed since. Use Undo to step back.')
  notify(`Restored ${what}.`, { action: { label: 'Undo', run: undo } })
}

async function everything(): Promise<Dump> {
  const tables = await Promise.all(TABLES.map(async (table) => [table, await useRecords().loadAll(table)]))
  return Object.fromEntries(tables)
}

export const restoreEverything = (backup: Dump): Promise<void> =>
  commitRestore('the backup', async () => restoreAll(await everything(), backup, stamp()))

export const restoreWhatIsMissing = (backup: Dump): Promise<void> =>
  commitRestore('what was missing', async () => [...restoreMissing(await everything(), backup), forgetLoss()])

export const restoreOne = (backup: Dump, id: string, name: string): Promise<void> =>
  commitRestore(name, async () => restoreCharacter(backup, id))

/** For a database that cannot be opened. The backup has been read before this deletes anything. */
export async function replaceDatabase(backup: Dump): Promise<void> {
  await deleteDatabase()
  const database = await openCurrentDatabase()
  database.counts.floor = await newestCount()
  await database.write(TABLES.flatMap((table) => backup[table].map((record) => put(table, record))))
  location.reload()
}
