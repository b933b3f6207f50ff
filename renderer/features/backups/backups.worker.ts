// Backups are built and read here, so that ten thousand characters never hold up the window.
import { FORMAT_VERSION } from '@shared/model/version'
import { serveTasks } from '@/host/worker-tasks'
import { LOSS_ID } from '@/storage/loss'
import { openCurrentDatabase } from './current-database'
import { backupBytes, readBackupFile } from './backup-file'

const tasks = {
  /** `expected` is how many writes the window has seen saved. */
  async snapshot(expected: number) {
    const database = await openCurrentDatabase()
    const [dump, { count }] = await database.snapshot().finally(database.close)
    if (count < expected) throw new Error('The database has been erased.')
    const afterLoss = dump.settings.some(({ id }) => id === LOSS_ID)
    return { bytes: await backupBytes(dump, FORMAT_VERSION), count, afterLoss }
  },
  backupBytes,
  readBackupFile,
}
export type Tasks = typeof tasks

serveTasks(tasks)
