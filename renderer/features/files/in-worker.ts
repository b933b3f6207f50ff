import type { Incoming } from '@shared/files/incoming'
import { runTask, type Watching } from '@/host/worker-tasks'
import type { Tasks } from './files.worker'

export function inWorker<Task extends keyof Tasks>(
  watching: Watching,
  task: Task,
  ...args: Parameters<Tasks[Task]>
) {
  const worker = new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' })
  return runTask<Tasks, Task>(worker, task, args, watching)
}

export async function readInWorker(
  watching: Watching,
  ...args: Parameters<Tasks['read']>
): Promise<Incoming> {
  const characters: Incoming['characters'] = []
  const rest = await inWorker({ ...watching, onSlice: (slice) => characters.push(...slice) }, 'read', ...args)
  return { ...rest, characters }
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
