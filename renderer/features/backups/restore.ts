import { deleteDatabase } from '@/storage/database'
import { useRecords } from '@/storage/records'
import { put, TABLES, type Change, type Dump } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { openCurrentDatabase } from './current-database'
import { restoreAll, restoreCharacter } from './restore-changes'
import { backUp } from './start-backups'

async function commitRestore(what: string, changesNow: () => Promise<Change[]>): Promise<void> {
  const records = useRecords()
  await backUp('before-restore')
  const changes = await changesNow()
  if (changes.length === 0) return notify('Everything is already as this backup has it.')
  const command = await records.commitUnloaded(`Restore ${what}`, changes)
  if (!(await records.flush())) throw new Error(`The restore is not saved yet. ${records.saveFailure}`)
  const undo = () => records.retract(command) || notify('More has changed since. Use Undo to step back.')
  notify(`Restored ${what}.`, { action: { label: 'Undo', run: undo } })
}

export const restoreEverything = (backup: Dump): Promise<void> =>
  commitRestore('the backup', async () => {
    const tables = await Promise.all(TABLES.map(async (table) => [table, await useRecords().loadAll(table)]))
    return restoreAll(Object.fromEntries(tables), backup, Date.now())
  })

export const restoreOne = (backup: Dump, id: string, name: string): Promise<void> =>
  commitRestore(name, async () => restoreCharacter(backup, id))

/** For a database that cannot be opened. The backup has been read before this deletes anything. */
export async function replaceDatabase(backup: Dump): Promise<void> {
  await deleteDatabase()
  const database = await openCurrentDatabase()
  await database.write(TABLES.flatMap((table) => backup[table].map((record) => put(table, record))))
  location.reload()
}
