import { expect, test } from 'vitest'
import { check, holding, sources } from '../../../../tests/support/fighter'

test('the climber’s and the leader’s Mountaineering do not add', () => {
  const bonus = (leaderSlots) =>
    check(holding({ id: 'mountaineering', extraSlots: 1 }), 'climb', { leaderSlots }, [1]).facts.bonus
  expect([1, 2, 3].map(bonus)).toEqual([4, 4, 6])
})

test('Rope Use helps only on a rope', () => {
  expect([false, true].map((roped) => check(holding('rope-use'), 'climb', { roped }).target.value)).toEqual([
    8, 10,
  ])
})

test('the untrained target says whose figure it is', () => {
  expect(sources(check(holding(), 'climb').target)).toEqual(['8 Trailmark ruling'])
  expect(sources(check(holding(), 'climb', {}, [], { figures: { climbBase: 10 } }).target)).toEqual([
    '10 House rule',
  ])
  expect(sources(check(holding(), 'climb', { base: 12 }).target)).toEqual(['12 The GM’s call'])
})

test('slipping bonds takes extra slots and the modifier', () => {
  expect(
    check(holding({ id: 'rope-use', extraSlots: 2 }), 'rope-use.escape', { modifier: -1 }).target.value,
  ).toBe(13 + 2 - 6 - 1)
})
