import { expect, test } from 'vitest'
import { plain } from '@tests/support/bonuses'
import { check } from '@tests/support/characters'

test('initiative adds Dexterity to a d20, or in 2e the weapon’s speed to a d10', () => {
  expect(check(plain('d20', { abilities: { dexterity: 16 } }), 'd20.initiative', {}, [11]).facts).toEqual({
    result: 14,
  })
  expect(check(plain('adnd2e'), 'initiative', { speed: 5 }, [10]).facts).toEqual({ result: 15 })
  expect(check(plain('adnd2e'), 'initiative').needs.sides).toBe(10)
})
