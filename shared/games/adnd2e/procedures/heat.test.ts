import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'
import { oddsOf } from '../../../checks/check'

const who = holding('heat-protection')
const fight = (rounds, dice) => check(who, 'heat-protection.fight', { rounds }, dice)

test('a fight no longer than Fitness takes no check', () => {
  expect(fight(14)).toMatchObject({
    target: null,
    success: true,
    facts: { roundsFought: 14, collapsed: false },
  })
})

test('one round more takes a check, and each five after that another', () => {
  expect(fight(15, [10]).facts).toEqual({ roundsFought: 14, collapsed: true })
  expect(fight(15, [9]).facts).toEqual({ roundsFought: 15, collapsed: false })
  expect(fight(20, [9]).needs).toMatchObject({ label: 'After round 19' })
})

test('the chart starts from the rounds that are free', () => {
  const { points } = oddsOf({ character: who, procedure: 'heat-protection.fight', with: { rounds: 20 } })
  expect(points.slice(0, 3)).toEqual([
    { value: 14, chance: 1 },
    { value: 19, chance: 0.45 },
    { value: 24, chance: 0.45 ** 2 },
  ])
})
