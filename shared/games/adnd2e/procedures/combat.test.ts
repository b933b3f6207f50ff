import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { adventurer, item } from '../../../../tests/support/adnd2e'
import { check } from '../../../../tests/support/characters'
import { bind } from '../../../checks/check'
import { procedureById } from '../../../checks/procedures'
import { fieldUnder } from '../../../core/inputs'
import { attack } from './combat-attack'

const armed = (classes, id, change, specialized) =>
  adventurer(classes, { gear: [item(id)], weaponProficiencies: [{ id, specialized }], ...change })

describe('attack', () => {
  const fighter = armed('fighter 3', 'bastard-sword', { abilities: { muscle: 17 } })
  const swing = (inputs, dice) =>
    check(fighter, 'attack', { weapon: 'bastard-sword', ac: 5, ...inputs }, dice)

  test('hits on THAC0 less Armour Class, then rolls damage', () => {
    expect(swing()).toMatchObject({ dc: { value: 12 }, chance: 0.45 })
    expect(swing({}, [11])).toMatchObject({ success: false, facts: { damage: null, acHit: 6 } })
    expect(swing({}, [12]).needs.sides).toBe(8)
    expect(swing({}, [12, 6])).toMatchObject({ success: true, facts: { damage: 7 } })
    expect(swing({ weapon: 'bastard-sword.two-hands', large: true }, [12, 8, 7]).facts.damage).toBe(16)
  })

  test('its chance is that of the faces that reach the number, from 1 to 19 of them', () => {
    fc.assert(
      fc.property(fc.integer({ min: -10, max: 10 }), fc.integer({ min: -20, max: 20 }), (ac, modifier) => {
        const faces = Math.min(19, Math.max(1, 21 - (17 - ac - modifier)))
        expect(swing({ ac, modifier })).toMatchObject({ chance: faces / 20, overallChance: faces / 20 })
      }),
    )
  })

  test('a hit does at least 1', () => {
    expect(
      check(armed('mage 1', 'dagger', { abilities: { muscle: 3 } }), 'attack', { weapon: 'dagger' }, [20, 1])
        .facts.damage,
    ).toBe(1)
  })

  test('range counts for missiles alone, and point blank for a specialist', () => {
    const bonus = (who, weapon, range) => check(who, 'attack', { weapon, range }).bonus.value
    const archer = armed('fighter 1', 'long-bow', {}, true)
    expect(
      ['point-blank', 'short', 'medium', 'long'].map((range) => bonus(archer, 'long-bow', range)),
    ).toEqual([2, 0, -2, -5])
    expect([bonus(fighter, 'long-bow', 'point-blank'), bonus(fighter, 'bastard-sword', 'long')]).toEqual([
      0, 0,
    ])
  })

  test('a backstab multiplies the die and not the bonus', () => {
    const thief = armed('thief 5', 'dagger', { abilities: { muscle: 16 } })
    expect(check(thief, 'attack', { weapon: 'dagger', backstab: true }, [4, 3])).toMatchObject({
      success: true,
      facts: { damage: 10 },
    })
    expect(check(thief, 'attack', { weapon: 'dagger.thrown', backstab: true }).error.code).toBe('not-allowed')
    expect(swing({ backstab: true }).error.code).toBe('not-allowed')
  })

  test('a hidden flaw shows at the first use', () => {
    const who = armed('fighter 1', 'spear', {
      gear: [item('spear', { secret: { quality: 'breaks-on-use' } })],
    })
    expect(check(who, 'attack', { weapon: 'spear' }).reminders).toEqual([])
    expect(check(who, 'attack', { weapon: 'spear' }, [2]).facts.breaks).toBe(true)
  })

  test('any weapon proficiency can be rolled, carried or not', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.constantFrom('torch', 'none', 'a.b', 'sling'), fc.string({ minLength: 1 })),
        (id) => {
          const who = adventurer('fighter 1', { weaponProficiencies: [{ id }] })
          const weapon = attack.bind(who, {}).fields.weapon.example
          expect(check(who, 'attack', { weapon }).dc.value).toBe(10)
        },
      ),
    )
  })

  test('needs no weapon, and refuses what is none', () => {
    expect(swing({ weapon: 'none' }, [13])).toMatchObject({ success: true, dc: { value: 13 } })
    expect(swing({ weapon: 'torch' }).error.code).toBe('bad-input')
  })
})

test('a save adds only the bonuses of its situation', () => {
  const dwarf = adventurer('fighter 1', { race: 'dwarf', abilities: { willpower: 16 } })
  expect(check(dwarf, 'save', { save: 'paralysis' }, [13]).success).toBe(false)
  expect(check(dwarf, 'save', { save: 'paralysis', poison: true }, [11])).toMatchObject({
    success: true,
    chance: 0.5,
  })
  expect(check(dwarf, 'save', { save: 'spell', poison: true, mindMagic: true })).toMatchObject({
    dc: { value: 14 },
    bonus: { value: 2 },
  })
})

test('an ability check takes a score or its parent', () => {
  const who = adventurer('fighter 1', { abilities: { aim: 17 } })
  expect(check(who, 'ability', { ability: 'aim' }, [17]).success).toBe(true)
  expect(check(who, 'ability', { ability: 'dexterity' }, [17])).toMatchObject({
    success: false,
    facts: { margin: 2 },
  })
})

test('a class skill is rolled on d100, and halved for a ranger in town', () => {
  const ranger = adventurer('ranger 4')
  expect(check(ranger, 'class-skill', { skill: 'hide-in-shadows' }, [25])).toMatchObject({
    success: true,
    chance: 0.25,
  })
  expect(check(ranger, 'class-skill', { skill: 'hide-in-shadows', inTown: true }).target.value).toBe(12)
  expect(
    check(adventurer('thief 1'), 'class-skill', { skill: 'climb-walls', inTown: true }).target.value,
  ).toBe(70)
  expect(check(ranger, 'class-skill', { skill: 'open-locks' }).error.code).toBe('not-proficient')
})

test('a save asks only about the attacks against which this character differs', () => {
  const asked = (who) =>
    Object.entries(bind(procedureById('save'), who).fields).flatMap(([name, field]) =>
      fieldUnder(field, { save: 'paralysis' }) ? name : [],
    )
  const abilities = { willpower: 10, balance: 10, health: 12 }
  expect(asked(adventurer('fighter 1', { abilities }))).toEqual(['save', 'modifier'])
  expect(asked(adventurer('fighter 1', { abilities, race: 'dwarf' }))).toContain('poison')
  expect(asked(adventurer('druid 1', { abilities }))).toEqual(['save', 'fireOrLightning', 'modifier'])
})
