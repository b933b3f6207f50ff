// Both ends of running a long task off the window's thread.
type Tasks = Record<string, (...args: never[]) => unknown>

export interface Watching {
  signal: AbortSignal
  /** From 0 to 1. */
  onProgress(share: number): void
  /** Each slice of what the task sends ahead of its result. */
  onSlice?(items: never[]): void
}

/** For the window. The worker serves this one task, so its memory goes when the task ends or is cancelled. */
export function runTask<T extends Tasks, Name extends keyof T>(
  worker: Worker,
  task: Name,
  args: Parameters<T[Name]>,
  watching?: Watching,
) {
  return new Promise<Awaited<ReturnType<T[Name]>>>((resolve, reject) => {
    watching?.signal.throwIfAborted()
    watching?.signal.addEventListener('abort', () => reject(watching.signal.reason))
    worker.onmessage = ({ data }) => {
      if ('progress' in data) watching?.onProgress(data.progress)
      else if ('slice' in data) watching?.onSlice?.(data.slice)
      else if ('failure' in data) reject(new Error(data.failure))
      else resolve(data.value)
    }
    worker.onerror = () => reject(new Error('Work on the file stopped unexpectedly. Memory may be short.'))
    worker.postMessage({ task, args })
  }).finally(() => worker.terminate())
}

/** For the worker. */
export function serveTasks(tasks: Tasks): void {
  onmessage = async ({ data: { task, args } }: MessageEvent<{ task: string; args: never[] }>) => {
    try {
      const value = await tasks[task]!(...args)
      const bytes = (value as { bytes?: unknown } | null)?.bytes ?? value
      postMessage({ value }, { transfer: bytes instanceof Uint8Array ? [bytes.buffer] : [] })
    } catch (error) {
      postMessage({ failure: (error as Error).message })
    }
  }
}

/** For the worker. */
export const reportProgress = (share: number): void => postMessage({ progress: share })

const SLICE = 250

/** For the worker. The window stands still while it takes in a message, so a long list goes in slices. */
export function sendAhead(items: unknown[]): void {
  for (let from = 0; from < items.length; from += SLICE)
    postMessage({ slice: items.slice(from, from + SLICE) })
}
