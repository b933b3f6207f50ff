import { randomInt } from 'node:crypto'
import { open, realpath, rename, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** On Windows a virus scanner or an indexer may hold a file for a moment. */
export const HELD = ['EPERM', 'EACCES', 'EBUSY']
const RETRY_AFTER_MS = [20, 50, 100, 200, 400, 800]

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of RETRY_AFTER_MS) {
    try {
      return await rename(from, to)
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      await sleep(wait)
    }
  }
  await rename(from, to)
}

async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r')
  await folder.sync().finally(() => folder.close())
}

/** Writes every byte beside the file and flushes it, and only then puts it in the file's place. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path)
  const old = await stat(target).catch(() => undefined)
  const temporary = `${target}.${randomInt(2 ** 32)}`
  const file = await open(temporary, 'wx', old?.mode)
  try {
    // Unlike `write`, this carries on after a short write, and so meets the error behind it.
    await file
      .writeFile(bytes)
      .then(() => file.sync())
      .finally(() => file.close())
    await renamePatiently(temporary, target)
  } catch (error) {
    await rm(temporary, { force: true })
    throw error
  }
  // Windows and some network drives cannot flush a folder, and the file is whole either way.
  await syncFolder(dirname(target)).catch(() => {})
}
