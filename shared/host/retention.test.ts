import fc from 'fast-check'
import { expect, it } from 'vitest'
import { expiredBackups } from './retention'

const MINUTE = 60_000
const at = (minutes, reason = 'automatic') => ({
  name: String(minutes),
  count: minutes,
  time: new Date(Date.UTC(2026, 0, 1) + minutes * MINUTE).toISOString(),
  reason,
  bytes: 1,
})
const kept = (backups) => {
  const expired = new Set(expiredBackups(backups))
  return backups.filter((backup) => !expired.has(backup))
}

it('keeps the newest ten, and the last of each earlier hour', () => {
  const everyFiveMinutes = Array.from({ length: 36 }, (_, index) => at(index * 5))
  expect(kept(everyFiveMinutes).map(({ name }) => Number(name))).toEqual([
    55, 115, 130, 135, 140, 145, 150, 155, 160, 165, 170, 175,
  ])
})

it('never lets one busy day push out last week, or the copy made before a restore', () => {
  const old = [at(-7 * 24 * 60), at(0, 'before-restore')]
  const busyDay = Array.from({ length: 1000 }, (_, index) => at(index + 1))
  expect(kept([...old, ...busyDay])).toEqual(expect.arrayContaining(old))
})

it('keeps the last full backup after most of the data has gone', () => {
  const full = { ...at(0), bytes: 50_000 }
  const small = Array.from({ length: 30 }, (_, index) => at(index + 1))
  expect(kept([full, ...small])).toContain(full)
})

it('keeps the last whole backup for as long as only incomplete ones follow it', () => {
  const whole = at(0)
  const incomplete = Array.from({ length: 30 }, (_, index) => at(index + 1, 'after-loss'))
  expect(kept([whole, ...incomplete])).toContain(whole)
})

it('keeps a bounded set that holds the newest, and that a second pass leaves alone', () => {
  const reason = fc.constantFrom('automatic', 'quit', 'before-restore', 'before-migration', 'after-loss')
  const history = fc.uniqueArray(fc.tuple(fc.nat(2_000_000), reason), {
    selector: ([minutes]) => minutes,
    minLength: 1,
    maxLength: 300,
    size: 'max',
  })
  fc.assert(
    fc.property(history, (made) => {
      const left = kept(made.map(([minutes, why]) => at(minutes, why)))
      expect(left.length).toBeLessThanOrEqual(10 + 1 + 3 * 5 + 12 + 14 + 12)
      expect(left.map(({ name }) => Number(name))).toContain(Math.max(...made.map(([minutes]) => minutes)))
      expect(expiredBackups(left)).toEqual([])
    }),
  )
})
