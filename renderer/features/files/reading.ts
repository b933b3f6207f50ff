import type { Incoming } from '@shared/files/incoming'
import type { IncomingFile } from '@shared/host/types'
import { onScopeDispose, ref, shallowRef } from 'vue'
import { causeOf, inWorker } from './in-worker'

/** With neither `incoming` nor `refusal`, it is still to be read. */
export interface Arrival {
  key: number
  name: string
  incoming?: Incoming
  refusal?: string
}

/** The files of one import, read one after another. */
export function useReading() {
  const sources = shallowRef<Arrival[]>([])
  const progress = ref<number>()
  const stops = new Map<number, AbortController>()
  let queue = Promise.resolve()

  function add(file: IncomingFile) {
    const [key, stop] = [stops.size, new AbortController()]
    stops.set(key, stop)
    sources.value = [
      ...sources.value,
      { key, name: file.name, refusal: 'refusal' in file ? file.refusal : undefined },
    ]
    if ('refusal' in file) return
    queue = queue.then(async () => {
      progress.value = undefined
      let result: Partial<Arrival>
      try {
        const watching = { signal: stop.signal, onProgress: (share: number) => (progress.value = share) }
        result = { incoming: await inWorker(watching, 'read', file.name, file.bytes) }
      } catch (error) {
        result = { refusal: causeOf(error) }
      }
      sources.value = sources.value.map((source) => (source.key === key ? { ...source, ...result } : source))
    })
  }

  function leaveOut(key: number) {
    stops.get(key)?.abort()
    sources.value = sources.value.filter((source) => source.key !== key)
  }

  onScopeDispose(() => stops.forEach((stop) => stop.abort()))
  return { sources, progress, add, leaveOut }
}
