import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'

test('a natural 20 under a high target misses by 1, so it tells nothing and does not mislead', () => {
  expect(check(holding('animal-lore'), 'animal-lore.observe', { modifier: 10 }, [20]).facts).toEqual({
    reading: 'nothing',
  })
})

test('the modifier moves the line between learning nothing and misreading', () => {
  const reading = (face) =>
    check(holding('animal-lore'), 'animal-lore.observe', { modifier: -3 }, [face]).facts.reading
  expect([9, 10, 13, 14].map(reading)).toEqual(['understood', 'nothing', 'nothing', 'misread'])
})

test('a good call leaves listeners no check', () => {
  expect(check(holding('animal-noise'), 'animal-noise.mimic', {}, [15]).facts).toEqual({
    listenersCheck: false,
  })
})

test('routine butchering takes no die, whatever the modifier', () => {
  const butcher = (dice) =>
    check(holding('animal-rending'), 'animal-rending.butcher', { modifier: -50 }, dice)
  expect(butcher([])).toMatchObject({ success: true, chance: null, overallChance: 1 })
  expect(butcher([5]).error.code).toBe('bad-input')
})
