import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'
import { oddsOf } from '../../../checks/check'

const marker = holding('trail-marking')

test('half a mile over takes one more check', () => {
  const backtrack = (dice) => check(marker, 'trail-marking.backtrack', { miles: 3.5 }, dice).facts
  expect([[17], [16, 17], [16, 16]].map(backtrack)).toEqual([
    { milesFollowed: 0 },
    { milesFollowed: 3 },
    { milesFollowed: 3.5 },
  ])
})

test.each([1, 31, 1000])('the chart reaches a trail of %i miles in ten points at most', (miles) => {
  const { points } = oddsOf({ character: marker, procedure: 'trail-marking.backtrack', with: { miles } })
  expect(points.length).toBeLessThanOrEqual(10)
  expect(points.at(-1).value).toBeGreaterThanOrEqual(miles)
  for (const { value, chance } of points) expect(chance).toBeCloseTo(0.8 ** Math.ceil(value / 3), 12)
})

test('a known method uses its own target, and a strange one half of the best', () => {
  const reader = holding(
    { id: 'trail-signs', specialty: 'cairns' },
    { id: 'trail-signs', specialty: 'knots', extraSlots: 3 },
  )
  const target = (method, modifier) => check(reader, 'trail-signs.read', { method, modifier }).target.value
  expect([
    target(' Cairns'),
    target('knots'),
    target('smoke'),
    target('smoke', 1),
    target('smoke', -14),
  ]).toEqual([10, 13, 6, 7, -1])
})
