// A full disk or a crash can leave half a record at the end of the log behind Chromium's IndexedDB.
// Chromium goes on appending to that log, and at the next launch takes it for corrupt and erases everything.
// Deleting any database makes it start a new log, so that is done before the first write and after a failed one.
import Dexie from 'dexie'
import { factory } from './connection'

async function startNewLog(): Promise<void> {
  const scratch = new Dexie('trailmark-scratch', { indexedDB: factory })
  scratch.version(1).stores({})
  await scratch.open()
  await scratch.delete()
}

export function withFreshLog<T>(write: (changes: T) => Promise<unknown>): (changes: T) => Promise<void> {
  let fresh = false
  return async (changes) => {
    if (!fresh) await startNewLog()
    fresh = false
    await write(changes)
    fresh = true
  }
}
