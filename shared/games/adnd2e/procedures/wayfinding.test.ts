import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'

test.each([
  ['navigation.plot', 15, 9, 0],
  ['navigation.plot', 50, 10, 50],
  ['spelunking.navigate', 20, 9, 20],
  ['spelunking.navigate', 70, 10, 70],
])('%s from %i%% on a roll of %i leaves %i%%', (id, lostChance, face, left) => {
  expect(check(holding('navigation', 'spelunking'), id, { lostChance }, [face]).facts).toEqual({
    lostChance: left,
  })
})

const travel = (inputs) => check(holding('orienteering'), 'orienteering.travel', inputs)

test('a bearing with no map succeeds, but arrives nowhere in particular', () => {
  expect(travel({})).toMatchObject({ success: true, facts: { keepsBearing: true, arrives: false } })
})

test('a flawed map with no bearing fails with no check', () => {
  expect(travel({ sky: false, map: 'flawed' })).toMatchObject({ target: null, success: false })
})
