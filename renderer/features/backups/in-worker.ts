import { runTask } from '@/host/worker-tasks'
import type { Tasks } from './backups.worker'

/** Each task has a worker of its own, whose memory goes when it ends. */
export function inWorker<Task extends keyof Tasks>(task: Task, ...args: Parameters<Tasks[Task]>) {
  const worker = new Worker(new URL('./backups.worker.ts', import.meta.url), { type: 'module' })
  return runTask<Tasks, Task>(worker, task, args)
}
