import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'
import { character, sheet } from '../../../../tests/support/characters'
import { withEffects } from '../../../character/effects'

test('a Heart Feast uses the highest class level, and heals no further than the maximum', () => {
  const who = character('fighter', {
    holds: ['heart-feast'],
    classes: [
      { id: 'fighter', level: 3 },
      { id: 'thief', level: 5 },
    ],
    hitPoints: { max: 30, damage: 12 },
  })
  const { facts, effects } = check(who, 'heart-feast.eat', { modifier: 3 }, [9, 8])
  expect(facts.healed).toBe(8 + 2 * 5)
  expect(sheet(withEffects(who, effects)).hitPoints.current).toBe(30)
})

test('a failed feast rolls no d8', () => {
  expect(check(holding('heart-feast'), 'heart-feast.eat', {}, [7])).toMatchObject({
    needs: null,
    facts: { healed: 0 },
    effects: [],
  })
})

test.each([0, 3.9])('%d hours after the last feast is too soon', (hoursSinceLast) => {
  expect(check(holding('heart-feast'), 'heart-feast.eat', { hoursSinceLast }).error.code).toBe('not-allowed')
})

test('the modifier helps an extreme effort, and adds no hours', () => {
  expect(
    check(holding('endurance'), 'endurance.push', { hours: 1.5, extreme: true, modifier: 2 }, [19]).facts,
  ).toEqual({ hours: 3 })
})
