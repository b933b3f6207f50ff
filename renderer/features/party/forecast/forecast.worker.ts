import { answer } from '@shared/core/answer'
import { forecasts, type ForecastRequest } from '@shared/party/forecast/forecast'

/** Between slices the worker takes its messages, so that a newer request ends an older one. */
const SLICE_MS = 40
let latest = 0

addEventListener(
  'message',
  async ({ data: { id, request } }: MessageEvent<{ id: number; request?: ForecastRequest }>) => {
    latest = id
    const playing = request && forecasts(request)
    for (let since = performance.now(); playing && id === latest;) {
      const next = answer(() => playing.next())
      if (!next.ok) return postMessage({ id, fault: next.error.message })
      if (next.value.done) return
      if (next.value.value) postMessage({ id, forecast: next.value.value })
      if (performance.now() - since < SLICE_MS) continue
      await new Promise((resume) => setTimeout(resume))
      since = performance.now()
    }
  },
)
