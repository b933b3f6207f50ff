import type { Incoming } from '@shared/files/incoming'
import type { IncomingFile } from '@shared/host/types'
import { onScopeDispose, ref, shallowRef } from 'vue'
import { causeOf, readInWorker } from './in-worker'

/** With neither `incoming` nor `refusal`, it is still to be read. */
export interface Arrival {
  key: number
  name: string
  file: IncomingFile
  /** A spreadsheet's ruleset. It outlasts a refusal, so that the user can choose again. */
  readAs?: string
  incoming?: Incoming
  refusal?: string
}

/** The files of one import, read one after another. */
export function useReading() {
  const sources = shallowRef<Arrival[]>([])
  const progress = ref<number>()
  const stops = new Map<number, AbortController>()
  let queue = Promise.resolve()

  const change = (key: number, fields: Partial<Arrival>) =>
    (sources.value = sources.value.map((source) => (source.key === key ? { ...source, ...fields } : source)))

  function read(key: number, file: IncomingFile, ruleset?: string) {
    stops.get(key)?.abort()
    const stop = new AbortController()
    stops.set(key, stop)
    if ('refusal' in file) return void change(key, { refusal: file.refusal })
    change(key, { incoming: undefined, refusal: undefined, readAs: ruleset })
    queue = queue.then(async () => {
      progress.value = undefined
      let result: Partial<Arrival>
      try {
        const watching = { signal: stop.signal, onProgress: (share: number) => (progress.value = share) }
        const incoming = await readInWorker(watching, file.name, file.bytes, ruleset)
        result = { incoming, readAs: incoming.readAs }
      } catch (error) {
        result = { refusal: causeOf(error) }
      }
      if (!stop.signal.aborted) change(key, result)
    })
  }

  function add(file: IncomingFile) {
    const key = stops.size
    sources.value = [...sources.value, { key, name: file.name, file }]
    read(key, file)
  }

  const readAgain = ({ key, file }: Arrival, ruleset: string) => read(key, file, ruleset)

  function leaveOut(key: number) {
    stops.get(key)?.abort()
    sources.value = sources.value.filter((source) => source.key !== key)
  }

  onScopeDispose(() => stops.forEach((stop) => stop.abort()))
  return { sources, progress, add, readAgain, leaveOut }
}
