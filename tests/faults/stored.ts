/** These tables, or all, as they are on disk, read past the app. A field named in `measured` is given as its length. */
export const stored = (page, wanted?: string[], measured?: string) =>
  page
    .evaluate(
      async ({ wanted, measured }) => {
        const done = (request) =>
          new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result)
            request.onerror = () => reject(request.error)
          })
        const db = await done(indexedDB.open('trailmark'))
        const tables = wanted ?? [...db.objectStoreNames]
        const transaction = db.transaction(tables)
        const contents = await Promise.all(
          tables.map((table) => done(transaction.objectStore(table).getAll())),
        )
        db.close()
        const all = Object.fromEntries(tables.map((table, index) => [table, contents[index]]))
        return JSON.stringify(all, (key, value) => (key === measured ? value.length : value))
      },
      { wanted, measured },
    )
    .then(JSON.parse)
