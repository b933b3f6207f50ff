import { ref } from 'vue'
import type { Change } from './tables'

function causeOf({ name, message, inner }: Error & { inner?: Error }): string {
  if ([name, inner?.name].includes('QuotaExceededError')) return 'The disk is full.'
  // All that Chromium says when the disk itself refuses.
  return ['AbortError', 'BulkError', 'UnknownError'].includes(name)
    ? 'The disk refused them: it may be full.'
    : message
}

/** Writes changes as they come, in order. What fails to save is kept, and goes with the next attempt. */
export function createSaver(write: (changes: Change[]) => Promise<unknown>) {
  const saving = ref(false)
  /** Stays until everything has been saved. */
  const failure = ref<string | null>(null)
  let unsaved = new Map<string, Change>()
  let running: Promise<void> | null = null

  async function drain() {
    // Lets the rest of this turn's changes join the same transaction.
    await Promise.resolve()
    while (unsaved.size) {
      const batch = unsaved
      unsaved = new Map()
      try {
        await write([...batch.values()])
        failure.value = null
      } catch (error) {
        unsaved = new Map([...batch, ...unsaved])
        failure.value = causeOf(error as Error)
        break
      }
    }
    saving.value = false
    running = null
  }

  /** Resolves to whether everything is now on disk. */
  async function save(changes: Change[] = []): Promise<boolean> {
    for (const change of changes) unsaved.set(`${change.table}/${change.id}`, change)
    if (unsaved.size) {
      saving.value = true
      running ??= drain()
    }
    await running
    return unsaved.size === 0
  }

  return { saving, failure, save }
}
