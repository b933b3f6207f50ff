import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { bearersOf } from '@shared/model/party/kit'
import type { Party } from '@shared/model/party/party'
import { progressOf } from '@shared/model/party/route'
import type { Forecast } from '@shared/party/forecast/forecast'
import { notify } from '@/ui/notices'
import { useParty } from '../context'

/** The forecast follows the party, but waits for a pause, so that no edit waits for it. */
const PAUSE_MS = 150
export const MOST_FORECAST = 24

/** Plays `plan` in a worker, whenever it or a member changes. Null until the first answer for them as they are. */
export function useForecast(plan: Readonly<Ref<Party | null>>, miles: Ref<number | null>) {
  const { roster } = useParty()
  const forecast = shallowRef<Forecast | null>(null)
  let worker: Worker | undefined
  let id = 0

  function start(): Worker {
    const started = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' })
    started.onmessage = ({ data }: MessageEvent<{ id: number; forecast?: Forecast; fault?: string }>) => {
      if (data.id !== id) return
      if (data.fault) notify(data.fault, { tone: 'warn' })
      forecast.value = data.forecast ?? null
    }
    started.onerror = () => notify('The forecast could not be worked out.', { tone: 'bad' })
    return started
  }

  watch(
    [plan, roster, miles],
    ([party, company], _before, onStale) => {
      const { present } = company
      forecast.value = null
      worker?.postMessage({ id: ++id })
      if (
        !party ||
        !present.length ||
        present.length > MOST_FORECAST ||
        !(progressOf(party)?.left || miles.value)
      )
        return
      const timer = setTimeout(
        () => {
          // The dead still have food and tents.
          const characters = bearersOf(company).map(({ character: { portrait, ...character } }) => character)
          ;(worker ??= start()).postMessage({
            id: ++id,
            request: { party, characters, miles: miles.value ?? undefined },
          })
        },
        worker ? PAUSE_MS : 0,
      )
      onStale(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  onScopeDispose(() => worker?.terminate())
  return forecast
}
