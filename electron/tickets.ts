// A signal cannot cross IPC, so the window gives each long task a ticket to cancel it by.
const running = new Map<number, AbortController>()

/** Resolves to null if it was cancelled. */
export async function cancellable<T>(
  ticket: number,
  task: (signal: AbortSignal) => Promise<T>,
): Promise<T | null> {
  const stop = new AbortController()
  running.set(ticket, stop)
  try {
    return await task(stop.signal)
  } catch (error) {
    if (stop.signal.aborted) return null
    throw error
  } finally {
    running.delete(ticket)
  }
}

export function cancel(ticket: number): void {
  running.get(ticket)?.abort()
}
