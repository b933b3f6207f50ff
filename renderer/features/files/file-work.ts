import { onScopeDispose, ref } from 'vue'
import type { Watching } from '@/host/worker-tasks'
import { causeOf } from './in-worker'

/** A dialog's slow task. One runs at a time, and closing the dialog stops it. */
export function useFileWork() {
  const busy = ref(false)
  const progress = ref<number>()
  const failure = ref('')
  const stop = new AbortController()
  onScopeDispose(() => stop.abort())

  async function run(task: (watching: Watching) => Promise<void>): Promise<void> {
    if (busy.value) return
    busy.value = true
    failure.value = ''
    progress.value = undefined
    try {
      await task({ signal: stop.signal, onProgress: (share) => (progress.value = share) })
    } catch (error) {
      failure.value = causeOf(error)
    } finally {
      busy.value = false
    }
  }

  return { busy, progress, failure, run }
}
