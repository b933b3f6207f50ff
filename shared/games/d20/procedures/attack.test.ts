import { describe, expect, test } from 'vitest'
import { itemFrom } from '@tests/support/characters'
import { character, check, sheet } from '../../../../tests/support/characters'
import { bind } from '../../../checks/check'
import { fieldUnder } from '../../../core/inputs'
import { attack } from './attack'

// The guide attacks at +5 in melee and +4 at range, with Strength +2.
const item = (id, more) => ({ ...itemFrom(id, 'd20'), ...more })
const armed = (...gear) => character('guide', { gear })

describe('a critical', () => {
  const swing = (id, ac, dice) => check(armed(item(id)), 'd20.attack', { ac }, dice)

  test('is confirmed by a second hit, and multiplies the dice and the bonus', () => {
    expect(swing('long-sword', 15, [19]).needs).toMatchObject({ sides: 20, chance: null })
    expect(swing('long-sword', 15, [19, 10, 3, 8]).facts).toMatchObject({ critical: true, damage: 15 })
    expect(swing('battle-axe', 15, [20, 10, 1, 2, 3]).facts).toMatchObject({ critical: true, damage: 12 })
  })

  test('that is not confirmed is still a hit', () =>
    expect(swing('long-sword', 15, [19, 9, 3])).toMatchObject({
      success: true,
      facts: { threat: true, critical: false, damage: 5 },
    }))

  test('is confirmed by any 20 and by no 1', () => {
    expect(swing('long-sword', 40, [20, 20, 1, 1]).facts.critical).toBe(true)
    expect(swing('long-sword', 2, [20, 1, 1]).facts.critical).toBe(false)
  })

  test('is not threatened by a miss, and leaves the odds of hitting alone', () => {
    expect(swing('long-sword', 25, [19])).toMatchObject({ success: false, facts: { threat: false } })
    expect(swing('long-sword', 15, []).overallChance).toBe(0.55)
  })
})

test('a shot reaches ten increments and a throw five', () => {
  const who = armed(item('long-bow'), item('javelin'))
  const at = (weapon, feet) => check(who, 'd20.attack', { weapon, ac: 10, feet }).error?.code
  expect([at('longbow', 1000), at('javelin', 150)]).toEqual([undefined, undefined])
  expect([at('longbow', 1001), at('javelin', 151)]).toEqual(['not-allowed', 'not-allowed'])
})

test('a bow and its arrows give the better of their bonuses, and a broken weapon is not listed', () => {
  const { weapons } = sheet(
    armed(item('long-bow', { plus: 1 }), item('arrow', { plus: 2 }), item('club', { quality: 'broken' })),
  )
  expect(weapons).toMatchObject([{ bonus: { value: 6 }, damage: '1d8+2', ammunition: 20 }])
})

test('a shield hinders Weapon Finesse', () => {
  const duellist = (...gear) =>
    character('guide', { abilities: { dexterity: 20 }, feats: [{ id: 'weapon-finesse' }], gear })
  const shield = { name: 'Shield', kind: 'shield', worn: true, checkPenalty: 2 }
  expect(sheet(duellist(item('rapier'))).weapons[0].bonus.value).toBe(8)
  expect(sheet(duellist(item('rapier'), shield)).weapons[0].bonus.value).toBe(6)
})

test('the form asks only what bears on the attack', () => {
  const asked = (who, weapon) =>
    Object.entries(bind(attack, who).fields).flatMap(([name, field]) =>
      fieldUnder(field, { weapon }) ? name : [],
    )
  expect(asked(armed(item('long-sword')), 'longsword')).toEqual(['weapon', 'ac', 'tactics', 'modifier'])
  expect(asked(armed(item('long-bow')), 'longbow')).toEqual(['weapon', 'ac', 'feet', 'modifier'])
})
