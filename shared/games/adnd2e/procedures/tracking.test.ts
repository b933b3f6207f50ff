import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'

const track = (what, ...rest) => check(holding('tracking'), `tracking.${what}`, ...rest)

test.each([
  [{ ground: 'soft' }, 4],
  [{ brush: true }, 3],
  [{ signs: true }, 2],
  [{ ground: 'rocky' }, -10],
  [{ creatures: 3 }, 1],
  [{ hours: 11.9 }, 0],
  [{ hours: 24 }, -2],
  [{ rainHours: 0.5 }, 0],
  [{ rainHours: 2.5 }, -10],
  [{ poorLight: true }, -6],
  [{ hidden: true }, -5],
  [{ trackers: 5 }, 1],
])('%j is worth %i to all three checks', (inputs, amount) => {
  for (const what of ['find', 'follow', 'identify'])
    expect(track(what, inputs).target.value).toBe(16 + amount)
})

test.each(['find', 'follow', 'identify'])(
  'to %s below 0 is lost for good, with no die and no retry',
  (what) => {
    expect(track(what, { modifier: -17 })).toMatchObject({
      chance: 0,
      success: false,
      facts: { lostForGood: true, retryMinutes: null },
    })
    expect(track(what, { modifier: -17 }, [1]).error.code).toBe('bad-input')
    expect(track(what, { modifier: -17, leavesTrail: false }).error.code).toBe('not-allowed')
  },
)

test('only a first failed follow gives a retry', () => {
  expect(['find', 'follow', 'identify'].map((what) => track(what, {}, [17]).facts.retryMinutes)).toEqual([
    null,
    60,
    null,
  ])
  expect(track('follow', {}, [16]).facts.retryMinutes).toBeNull()
})

test('the minutes count only indoors, and the evidence only outdoors', () => {
  expect(track('find', { indoors: true, minutesSinceSeen: 30, evidence: false }, [1]).success).toBe(true)
  expect(track('find', { minutesSinceSeen: 600 }, [1]).success).toBe(true)
  expect(track('find', { evidence: false }).error.code).toBe('not-allowed')
})

test.each([
  [6, 'a quarter'],
  [7, 'half'],
  [14, 'half'],
  [15, 'three quarters'],
])('a target of %i follows at %s of normal pace', (target, pace) => {
  expect(track('follow', { modifier: target - 16 }, [1]).summary).toContain(`at ${pace} of normal pace`)
})
