import { expect, test } from 'vitest'
import { plain } from '@tests/support/bonuses'
import { after, check, sheet } from '@tests/support/characters'
import { addCompanion, dropCompanion, healCompanion, hurtCompanion, typeFigures } from './companions'
import { rest } from './time'

const withWolf = (system, more = {}) =>
  plain(system, { companions: [{ uid: 'ash', name: 'Ash', creature: 'wolf' }], ...more })
const wounds = (who, ...commands) => {
  const { current, state } = sheet(after(who, commands)).companions[0].hitPoints
  return [current, state]
}

test('a companion is hurt, healed to no more than its maximum, and mends at its owner’s rest', () => {
  const [d20, second] = [withWolf('d20'), withWolf('adnd2e')]
  expect(wounds(d20, hurtCompanion('ash', 5), healCompanion('ash', 50))).toEqual([13, null])
  // A hit point for each hit die in d20, and one in 2e.
  expect(wounds(d20, hurtCompanion('ash', 5), rest())).toEqual([10, null])
  expect(wounds(second, hurtCompanion('ash', 5), rest())).toEqual([9, null])
  expect(wounds(d20, hurtCompanion('ash', 14), rest())).toEqual([-1, 'dying'])
  expect(wounds(d20, hurtCompanion('ash', 23), rest())).toEqual([-10, 'dead'])
  expect(wounds(second, hurtCompanion('ash', 13), rest())).toEqual([0, 'dead'])
})

test('a 2e companion attacks by its THAC0, unless it is dead or there is none', () => {
  const bite = (who, ...dice) => check(who, 'companion-attack', { attack: 'ash.1', ac: 5 }, dice)
  expect(bite(withWolf('adnd2e'), 12).success).toBe(false)
  expect(bite(withWolf('adnd2e'), 13, 4).facts).toEqual({ acHit: 5, damage: 5 })
  expect(bite(after(withWolf('adnd2e'), hurtCompanion('ash', 20)), 13).error.message).toBe('Ash is dead.')
  expect(bite(plain('adnd2e'), 13).error.code).toBe('not-allowed')
})

test('typed figures take the place of the book’s, until they are dropped', () => {
  const barded = after(withWolf('d20'), typeFigures('ash', { ac: 18 }))
  const [row] = sheet(barded).companions
  expect([row.ac.value, row.hitPoints.max.value]).toEqual([18, 13])
  expect(sheet(after(barded, typeFigures('ash'))).companions[0].ac.value).toBe(14)
  const own = after(plain('adnd2e'), addCompanion())
  expect(after(own, typeFigures(own.companions[0].uid))).toEqual(own)
})

test('a feature passes to the new companion, and one that leaves takes its adjustments', () => {
  const druid = plain('d20', { classes: [{ id: 'druid', level: 6 }] })
  const both = after(druid, [
    addCompanion('wolf', 'animal-companion'),
    addCompanion('dog', 'animal-companion'),
  ])
  expect(sheet(both).companions.map(({ hitDice }) => hitDice)).toEqual(['2d8+4', '5'])

  const adjustments = [{ on: 'companion.ash.ac', amount: 2, reason: 'Barding' }]
  expect(sheet(withWolf('d20', { adjustments })).companions[0].ac.value).toBe(16)
  expect(after(withWolf('d20', { adjustments }), dropCompanion('ash'))).toMatchObject({
    companions: [],
    adjustments: [],
  })
})

test('a dead companion stays dead when its maximum rises, until it is healed', () => {
  const killed = [hurtCompanion('ash', 23), typeFigures('ash', { hitPoints: 30 })]
  expect(wounds(withWolf('d20'), ...killed, rest(), hurtCompanion('ash', 1))).toEqual([6, 'dead'])
  expect(wounds(withWolf('d20'), ...killed, healCompanion('ash', 1))).toEqual([8, null])
})

test('a dying companion does not attack', () => {
  const who = after(withWolf('d20'), hurtCompanion('ash', 14))
  expect(check(who, 'd20.companion-attack', { attack: 'ash.1', ac: 10 }).error.message).toBe('Ash is dying.')
})

test('a dead toad no longer gives its wizard 3 hit points', () => {
  const classes = [{ id: 'wizard', level: 1 }]
  const toad = { uid: 'toad', name: 'Toad', creature: 'toad', feature: 'summon-familiar' }
  const wizard = plain('d20', { classes, companions: [toad] })
  const most = (who) => sheet(who).hitPoints.max.value
  expect(most(wizard) - most(after(wizard, hurtCompanion('toad', 30)))).toBe(3)
})
