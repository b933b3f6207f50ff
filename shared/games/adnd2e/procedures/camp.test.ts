import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'

const wanderer = holding(
  { id: 'survival', specialty: 'Desert', extraSlots: 3 },
  { id: 'survival', specialty: 'arctic' },
)
const provision = (...rest) => check(wanderer, 'survival.provision', ...rest)

test('each terrain has its own target', () => {
  expect([' desert ', 'ARCTIC'].map((terrain) => provision({ terrain }).target.value)).toEqual([14, 11])
})

test('an unknown terrain is refused before a second try is', () => {
  expect(provision({ terrain: 'woodland', failedToday: true }).error.code).toBe('not-proficient')
})

test('a success sustains one person, or as many as the table says, and allows another try', () => {
  expect(provision({ terrain: 'arctic' }, [11]).facts).toEqual({ retryToday: true, sustains: 1 })
  expect(
    provision({ terrain: 'arctic', seek: 'water' }, [11], { figures: { survivalFeeds: 4 } }).summary,
  ).toContain('water to sustain 4 people')
})

test('foraging where there is nothing reads like a failed check', () => {
  const told = (present, dice) => {
    const { summary, facts, success, reminders } = check(
      holding('foraging'),
      'foraging.search',
      { present },
      dice,
    )
    return { summary, facts, success, reminders }
  }
  expect(told(false, [2, 3])).toEqual(told(true, [2, 3, 10]))
})

test('a failed search for water still takes its hour', () => {
  expect(check(holding('water-finding'), 'water-finding.search', {}, [12]).facts).toEqual({
    hours: 1,
    waterDays: 0,
  })
})

test('the modifier does not speed a fire', () => {
  expect(check(holding('fire-building'), 'fire-building.light', { modifier: 5 }, [20, 20])).toMatchObject({
    target: null,
    success: true,
    facts: { minutes: 40 },
  })
})
