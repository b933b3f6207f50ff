import type { Tasks } from './files.worker'

export interface Watching {
  signal: AbortSignal
  /** From 0 to 1. */
  onProgress(share: number): void
}

/** Each task has a worker of its own, so cancelling stops it at once. */
export function inWorker<Task extends keyof Tasks>(
  { signal, onProgress }: Watching,
  task: Task,
  ...args: Parameters<Tasks[Task]>
) {
  signal.throwIfAborted()
  const worker = new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Awaited<ReturnType<Tasks[Task]>>>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.onmessage = ({ data }) => {
      if ('progress' in data) onProgress(data.progress)
      else if ('failure' in data) reject(new Error(data.failure))
      else resolve(data.value)
    }
    worker.onerror = () => reject(new Error('Work on the file stopped unexpectedly. Memory may be short.'))
    worker.postMessage({ task, args })
  }).finally(() => worker.terminate())
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
