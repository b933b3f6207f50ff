// A full disk or a crash can leave half a record at the end of the log behind Chromium's IndexedDB.
// Chromium goes on appending to that log, and at the next launch takes it for corrupt and erases everything.
// Deleting any database makes it start a new log, so that is done at each opening and after each failed write.
import Dexie from 'dexie'

async function startNewLog(): Promise<void> {
  const scratch = new Dexie('trailmark-scratch')
  scratch.version(1).stores({})
  await scratch.open()
  await scratch.delete()
}

export function withFreshLog<T>(write: (changes: T) => Promise<unknown>): (changes: T) => Promise<void> {
  const renew = () =>
    startNewLog().then(
      () => true,
      () => false,
    )
  let fresh = renew()
  return async (changes) => {
    if (!(await fresh)) await (fresh = renew())
    try {
      await write(changes)
    } catch (error) {
      fresh = Promise.resolve(false)
      throw error
    }
  }
}
