// Backups are built and read here, so that ten thousand characters never hold up the window.
import { FORMAT_VERSION } from '@shared/model/version'
import { serveTasks } from '@/host/worker-tasks'
import { openCurrentDatabase } from './current-database'
import { backupBytes, readBackupFile } from './backup-file'

const tasks = {
  /** One read transaction, so that no command is caught half done. */
  async snapshot() {
    const database = await openCurrentDatabase()
    return backupBytes(await database.dump().finally(database.close), FORMAT_VERSION)
  },
  backupBytes,
  readBackupFile,
}
export type Tasks = typeof tasks

serveTasks(tasks)
