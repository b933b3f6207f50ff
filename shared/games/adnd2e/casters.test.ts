import { expect, test } from 'vitest'
import { messages, sheetOf } from '../../../tests/support/adnd2e'

test.each([
  ['mage 5', 18, 5, [4, 2, 1]],
  ['mage 20', 12, 20, [5, 5, 5, 5, 5, 4, 3, 3, 2]],
  ['illusionist 3', 12, 3, [3, 2]],
  ['cleric 1', 18, 1, [3]],
  ['druid 5', 17, 5, [5, 5, 2]],
  ['cleric 11', 16, 11, [7, 6, 4, 3, 2, 0]],
  ['cleric 14', 17, 14, [8, 8, 7, 5, 3, 2, 0]],
  ['cleric 14', 18, 14, [8, 8, 7, 6, 3, 2, 1]],
  ['bard 7', 18, 7, [3, 2, 1]],
  ['paladin 15', 18, 7, [3, 2, 1, 1]],
  ['ranger 8', 18, 1, [1]],
  ['ranger 20', 18, 9, [3, 3, 3]],
])('%s with Wisdom %i casts as level %i, with slots %j', (classes, wisdom, casterLevel, slots) => {
  const [casting] = sheetOf(classes, { abilities: { intuition: wisdom, willpower: wisdom } }).spellcasting
  expect([casting.casterLevel, casting.levels.map(({ total }) => total.value)]).toEqual([casterLevel, slots])
})

test.each(['fighter 20', 'bard 1', 'paladin 8', 'ranger 7'])('%s has no spells', (classes) => {
  expect(sheetOf(classes).spellcasting).toEqual([])
})

test('a priest of low Intuition is told how many spells fail', () => {
  expect(sheetOf('cleric 1', { abilities: { intuition: 9 } }).spellcasting[0].notes).toContain(
    'With Intuition 9, 20% of spells fail.',
  )
})

const sleep = { name: 'Sleep', class: 'mage', level: 1, prepared: 2, cast: 1 }

test('preparing past the slots is a problem, and knowing is not', () => {
  const spells = [sleep, { name: 'Web', class: 'mage', level: 2 }]
  expect(sheetOf('mage 2', { spells }).problems).toEqual([])
  expect(messages(sheetOf('mage 1', { spells }), 'over-budget')).toEqual([
    '2 mage spells of level 1 prepared, with 1 slot.',
  ])
})
