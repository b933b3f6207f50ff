import { expect, test } from 'vitest'
import { after, character } from '@tests/support/characters'
import { contentFor, gameOf, sheetOf } from '../games'
import { advancesOpenTo, levelUp } from './levelling'
import { changesBetween, unspent } from './sheet-changes'

const fighter = (level, more) => character('fighter', { classes: [{ id: 'fighter', level }], ...more })
const withLevelUp = (who, choice) => after(who, levelUp(choice))
const hitDieAt = (who, classId, level) =>
  gameOf(who).levelling.hitDieAt(who, contentFor(who, {}), classId, level)

test('a ranger’s sixth level lists its changes', () => {
  const before = character('ranger', { classes: [{ id: 'ranger', level: 5, hitDice: [5, 5, 5, 5, 5] }] })
  const raised = withLevelUp(before, { classId: 'ranger', hitDie: 8 })
  expect(
    changesBetween(sheetOf(before), sheetOf(raised)).map(({ label, from, to }) => `${label} ${from} ${to}`),
  ).toEqual([
    'Hit points 25 33',
    'THAC0 16 15',
    'Weapon slots 5 6',
    'Nonweapon slots 8 9',
    'Tracking 17 18',
    expect.stringMatching(/^Move Silently 40% 47%$/i),
    expect.stringMatching(/^Hide in Shadows 31% 37%$/i),
  ])
  expect(unspent(raised, sheetOf(raised))).toContainEqual({
    pool: 'nonweapon',
    left: 1,
    what: 'nonweapon slot',
  })
})

test('a typed maximum grows by the die and the Fitness bonus', () => {
  const veteran = fighter(3, { hitPoints: { max: 40, damage: 5 }, abilities: { fitness: 17 } })
  expect(withLevelUp(veteran, { classId: 'fighter', hitDie: 6 }).hitPoints).toEqual({ max: 49, damage: 5 })
})

test('dice stop at a warrior’s ninth level', () => {
  expect([hitDieAt(fighter(8), 'fighter', 9), hitDieAt(fighter(9), 'fighter', 10)]).toEqual([10, null])
})

test('a dual class leaves the old one, and rolls no die until it has passed it', () => {
  const dual = withLevelUp(fighter(3), { classId: 'mage' })
  expect(dual.classes).toEqual([
    { id: 'fighter', level: 3, former: true },
    { id: 'mage', level: 1 },
  ])
  expect([hitDieAt(fighter(3), 'mage', 1), hitDieAt(dual, 'mage', 3), hitDieAt(dual, 'mage', 4)]).toEqual([
    null,
    null,
    4,
  ])
})

test('a multi-class character advances in its own classes only', () => {
  const elf = character('fighter', {
    race: 'elf',
    classes: [
      { id: 'fighter', level: 3 },
      { id: 'mage', level: 2 },
    ],
  })
  expect(advancesOpenTo(elf, contentFor(elf, {})).map(({ label }) => label)).toEqual(['Fighter 4', 'Mage 3'])
  expect(hitDieAt(elf, 'mage', 3)).toBe(4)
})

test('a druid’s experience starts again past level 16', () => {
  const druid = character('fighter', { classes: [{ id: 'druid', level: 16, xp: 4_000_100 }] })
  expect(withLevelUp(druid, { classId: 'druid' }).classes[0].xp).toBe(500_100)
})

test('d20: raising Intelligence gives skill points from that level on, not before', () => {
  const guide = character('guide', { abilities: { intelligence: 11 } })
  expect(gameOf(guide).levelling.raisesAbility(guide)).toBe(true)
  // 30 points at level 3; level 4 gives a barbarian's 4, 1 for Intelligence 12 and a human's 1.
  expect(
    sheetOf(withLevelUp(guide, { classId: 'barbarian', ability: 'intelligence' })).skillPoints.total.value,
  ).toBe(36)
})
