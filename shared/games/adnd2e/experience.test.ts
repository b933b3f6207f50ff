import fc from 'fast-check'
import { expect, test } from 'vitest'
import { adventurer, sheetOf } from '../../../tests/support/adnd2e'
import { adnd2eContent } from './content'
import { CREATION } from './creation'
import { withXpAward, xpForLevel } from './experience'

const content = adnd2eContent()

test.each([
  ['fighter', [0, 2000, 125_000, 1_000_000, 2_250_000, 3_000_000]],
  ['ranger', [0, 2250, 150_000, 1_200_000, 2_700_000, 3_600_000]],
  ['mage', [0, 2500, 90_000, 750_000, 2_625_000, 3_750_000]],
  ['cleric', [0, 1500, 110_000, 900_000, 2_025_000, 2_700_000]],
  ['druid', [0, 2000, 60_000, 300_000, 500_000, 2_000_000]],
  ['bard', [0, 1250, 70_000, 440_000, 1_540_000, 2_200_000]],
])('%s at levels 1, 2, 8, 12, 17 and 20', (id, points) => {
  expect([1, 2, 8, 12, 17, 20].map((level) => xpForLevel(content.class.get(id), level))).toEqual(points)
})

test('an award is shared, and tells who may go up', () => {
  const { classes } = withXpAward(adventurer('fighter 1 / thief 1'), 2501, content)
  expect(sheetOf('fighter 1', { race: 'elf', classes }).experience).toMatchObject([
    { xp: 1251, next: 2000, ready: false },
    { xp: 1250, next: 1250, ready: true },
  ])
})

test('no point of an award is lost, and a former class gets none', () => {
  const who = adventurer('former cleric 3 / fighter 2 / mage 2 / thief 2')
  fc.assert(
    fc.property(fc.nat(1_000_000), (amount) => {
      const [former, ...current] = withXpAward(who, amount, content).classes
      expect(former).toEqual(who.classes[0])
      expect(current.reduce((total, { xp }) => total + xp, 0)).toBe(2000 + 2500 + 1250 + amount)
    }),
  )
})

test('there is no next level at the race’s limit', () => {
  expect(sheetOf('fighter 9', { race: 'halfling' }).experience[0]).toMatchObject({ next: null, ready: false })
})

test('a druid of level 16 needs 500,000 more, whether or not the count was restarted', () => {
  const next = (xp) => sheetOf('druid 16', { classes: [{ id: 'druid', level: 16, xp }] }).experience[0].next
  expect([next(1), next(3_500_000)]).toEqual([500_000, 4_000_000])
})

test('starting money is the best of the classes', () => {
  const dice = (classes) => Object.values(CREATION.startingMoney(adventurer(classes), content))
  expect(['mage 1', 'mage 1 / thief 1', 'thief 1 / cleric 1', 'cleric 1 / ranger 1'].map(dice)).toEqual([
    [1, 4, 1],
    [2, 6, 0],
    [3, 6, 0],
    [5, 4, 0],
  ])
})
