import { afterEach, expect, it, vi } from 'vitest'
import { localDate } from './dates'

afterEach(vi.unstubAllEnvs)

it.each([
  ['America/Los_Angeles', '2026-03-01T04:00Z', '2026-02-28'],
  ['Pacific/Auckland', '2026-02-28T20:00Z', '2026-03-01'],
])('gives the date in %s', (zone, moment, date) => {
  vi.stubEnv('TZ', zone)
  expect(localDate(new Date(moment))).toBe(date)
})
