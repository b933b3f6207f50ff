/**
 * One tab at a time may use the database, or two would overwrite each other's edits.
 * Resolves to false if another tab has it. `onLost` is called when another tab takes it over.
 */
export function claimDatabase(takeOver: boolean, onLost: () => void): Promise<boolean> {
  // A reloaded page may ask before its former self has let go, so wait a moment.
  const options = takeOver ? { steal: true } : { signal: AbortSignal.timeout(1000) }
  let held = false
  return new Promise((resolve) => {
    navigator.locks
      .request('trailmark', options, () => {
        resolve((held = true))
        return new Promise(() => {})
      })
      .catch(() => (held ? onLost() : resolve(false)))
  })
}
