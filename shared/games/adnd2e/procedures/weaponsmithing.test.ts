import { expect, test } from 'vitest'
import { character, check } from '../../../../tests/support/characters'
import { bind } from '../../../checks/check'
import { makeWeapon } from './weaponsmithing'

const smith = (...weapons) =>
  character('fighter', {
    holds: ['crude-weaponsmithing'],
    weaponProficiencies: weapons.map((id) => ({ id })),
  })
const make = (inputs, face = 5, rules = {}) =>
  check(smith(inputs.weapon, 'short-bow'), makeWeapon.id, inputs, [face], rules)

// prettier-ignore
const DAYS = {
  'battle-axe': 4, 'hand-axe': 1, 'throwing-axe': 6, 'long-bow': 15, 'short-bow': 12, dagger: 2,
  javelin: 1, knife: 2, quarterstaff: 1, spear: 2, 'staff-sling': 3, warhammer: 5,
}

test.each(Object.entries(DAYS))(
  'one %s takes %i days, and joins the gear with its weight',
  (weapon, days) => {
    const { facts, effects } = make({ weapon, count: 2 })
    expect(facts.days).toBe(2 * days)
    expect(effects[0].item).toMatchObject({
      id: weapon,
      kind: 'weapon',
      quantity: 2,
      weight: expect.any(Number),
    })
  },
)

test('arrows and darts take a day for each batch or part', () => {
  expect([1, 7, 8].map((count) => make({ weapon: 'arrows', count }).facts.days)).toEqual([1, 1, 2])
  expect([3, 4].map((count) => make({ weapon: 'dart', count }).facts.days)).toEqual([1, 2])
  expect(make({ weapon: 'dart', count: 4 }, 5, { figures: { dartsADay: 1 } }).facts.days).toBe(4)
  expect(make({ weapon: 'arrows', count: 8 }).effects[0].item).toMatchObject({
    id: 'flight-arrow',
    kind: 'ammunition',
    quantity: 8,
  })
})

test('green wood costs one year, once, and only for long bows', () => {
  expect(make({ weapon: 'long-bow', count: 2, seasoned: false }).facts.days).toBe(395)
  expect(make({ weapon: 'short-bow', seasoned: false }).facts.days).toBe(12)
})

test('a 1 that fails is useless, and a 20 looks sound however low the target', () => {
  expect(make({ weapon: 'spear', modifier: -13 }, 1)).toMatchObject({
    facts: { quality: 'useless' },
    effects: [],
  })
  const { secret, ...seen } = make({ weapon: 'spear', modifier: -13 }, 20).effects[0].item
  expect(secret).toEqual({ quality: 'breaks-on-use' })
  expect(seen).toEqual(make({ weapon: 'spear' }).effects[0].item)
})

test('arrows need a bow, and the form offers only what the maker can use', () => {
  expect(check(smith('spear'), makeWeapon.id, { weapon: 'arrows' }).error.code).toBe('not-proficient')
  const { options } = bind(makeWeapon, smith('long-sword', 'short-bow')).fields.weapon
  expect(options.map(({ value }) => value)).toEqual(['arrows', 'short-bow'])
})
