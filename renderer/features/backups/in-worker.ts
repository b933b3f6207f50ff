import type { Tasks } from './backups.worker'

/** Each task has a worker of its own, whose memory goes when it ends. */
export function inWorker<Task extends keyof Tasks>(task: Task, ...args: Parameters<Tasks[Task]>) {
  const worker = new Worker(new URL('./backups.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Awaited<ReturnType<Tasks[Task]>>>((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      'failure' in data ? reject(new Error(data.failure)) : resolve(data.value)
    worker.onerror = () => reject(new Error('The backup could not be worked on.'))
    worker.postMessage({ task, args })
  }).finally(() => worker.terminate())
}
