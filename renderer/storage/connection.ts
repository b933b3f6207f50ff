// Chromium drops the connection when the disk is full or the database is damaged. Now and then the page's
// IndexedDB then never answers again, though a new frame's does. So after trouble it is tried before it is used.
import type Dexie from 'dexie'

const PATIENCE_MS = 2000

let borrowed: IDBFactory | undefined
const current = () => borrowed ?? indexedDB

/** For Dexie, which keeps the one that it is given. */
export const factory = {
  open: (name, version) => current().open(name, version),
  deleteDatabase: (name) => current().deleteDatabase(name),
  databases: () => current().databases(),
  cmp: (first, second) => current().cmp(first, second),
} satisfies IDBFactory

async function replaceIfSilent(): Promise<void> {
  const answered = await new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false)
    void Promise.allSettled([factory.databases()]).then(resolve)
  })
  if (answered) return
  const frame = Object.assign(document.createElement('iframe'), { hidden: true })
  borrowed = document.body.appendChild(frame).contentWindow!.indexedDB
}

export function connectionTo(db: Dexie) {
  let troubled = false
  let trying: Promise<void> | undefined
  let onDropped = () => {}
  let closed = false

  function noteDrop() {
    troubled = true
    onDropped()
  }
  db.on('ready', () => db.backendDB().addEventListener('close', noteDrop), true)

  return {
    async use<T>(work: () => Promise<T>): Promise<T> {
      if (troubled) trying ??= replaceIfSilent().finally(() => (trying = undefined))
      troubled = false
      if (trying) await trying
      try {
        // Dexie reopens by itself, but gives up once that has failed.
        if (db.hasFailed() && !closed) await db.open()
        return await work()
      } catch (error) {
        troubled = true
        throw error
      }
    },
    onDropped: (listener: () => void) => void (onDropped = listener),
    close() {
      closed = true
      db.close()
    },
  }
}
