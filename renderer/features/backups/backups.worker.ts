// Backups are built and read here, so that ten thousand characters never hold up the window.
import { FORMAT_VERSION } from '@shared/version'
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

onmessage = async ({ data: { task, args } }: MessageEvent<{ task: keyof Tasks; args: unknown[] }>) => {
  try {
    const value = await (tasks[task] as (...args: unknown[]) => unknown)(...args)
    postMessage({ value }, { transfer: value instanceof Uint8Array ? [value.buffer] : [] })
  } catch (error) {
    postMessage({ failure: (error as Error).message })
  }
}
