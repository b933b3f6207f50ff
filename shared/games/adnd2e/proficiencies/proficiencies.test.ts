import { character, sheet } from '@tests/support/characters'
import { describe, expect, test } from 'vitest'
import { CORE_LIST } from '../content/core-proficiencies'
import { offersFor } from './offers'
import { SURVIVAL_LIST } from '../content/survival-proficiencies'

const row = (result, id) => result.proficiencies.find((each) => each.id === id)
const codes = (result) => result.problems.map(({ code }) => code)
const custom = (id, more) => ({
  id,
  name: id,
  slots: 1,
  ability: 'aim',
  modifier: 0,
  groups: ['general'],
  description: '',
  ...more,
})

test('the two lists hold 32 and 54 proficiencies, none twice', () => {
  expect([SURVIVAL_LIST.length, CORE_LIST.length]).toEqual([32, 54])
  expect(new Set([...SURVIVAL_LIST, ...CORE_LIST].map(({ id }) => id)).size).toBe(86)
})

test('a handbook proficiency uses the parent ability', () => {
  // Wisdom is (16 + 9) / 2 rounded up, 13. Healing costs 2 and is at −2.
  expect(row(sheet(character('fighter', { holds: ['healing'] })), 'healing')).toMatchObject({
    cost: 2,
    target: { value: 11 },
  })
})

describe('slots', () => {
  const totals = (change, rules) => {
    const { weapon, nonweapon } = sheet(character('fighter', change), rules).slots
    return [weapon.total.value, nonweapon.total.value]
  }

  // Knowledge 12 gives 3 more nonweapon slots throughout.
  test.each([
    ['mage', 12, 3, 11],
    ['cleric', 20, 7, 13],
    ['bard', 7, 3, 7],
    ['paladin', 18, 10, 12],
  ])('a %s of level %i has %i and %i', (id, level, ...expected) =>
    expect(totals({ classes: [{ id, level }] })).toEqual(expected),
  )

  test('a dual class brings its gains, but no second start', () => {
    expect(
      totals({
        classes: [
          { id: 'fighter', level: 3, former: true },
          { id: 'mage', level: 6 },
        ],
      }),
    ).toEqual([4 + 1 + 1, 3 + 1 + 2 + 3])
  })

  test('a table’s own slot row replaces the book’s', () => {
    expect(
      totals(
        { classes: [{ id: 'thief', level: 6 }] },
        { slots: { nonweapon: { rogue: { initial: 3, every: 2 } } } },
      ),
    ).toEqual([3, 9])
  })

  test('by a switch, Knowledge’s slots pay for weapons as far as needed', () => {
    expect(totals({ classes: [{ id: 'mage', level: 1 }] }, { knowledgeSlotsForWeapons: true })).toEqual([
      3, 5,
    ])
  })
})

describe('a waiver', () => {
  const holds = ['tracking', 'endurance', 'healing', 'hunting', 'swimming']
  const waivers = [{ problem: 'over-budget:nonweapon', extent: 1, note: 'A gift' }]

  test('moves its problem aside, with the note', () => {
    expect(sheet(character('fighter', { holds, waivers }))).toMatchObject({
      problems: [],
      waived: [{ code: 'over-budget', note: 'A gift' }],
    })
  })

  test('covers no more than it was given for', () => {
    expect(codes(sheet(character('fighter', { holds: [...holds, 'eating'], waivers })))).toEqual([
      'over-budget',
    ])
  })
})

describe('custom proficiencies and kits', () => {
  const rules = {
    proficiencies: [
      custom('dune-running', {
        prerequisite: { proficiency: 'survival', specialty: 'desert' },
        standingBonuses: [{ to: 'swimming', amount: -2 }],
      }),
      custom('pearl-diving', {
        prerequisite: { all: [{ proficiency: 'deep-diving' }, { proficiency: 'swimming' }] },
      }),
      custom('elder-lore', { prerequisite: { all: [{ proficiency: 'swimming' }, { level: 9 }] } }),
      custom('hen', { prerequisite: { proficiency: 'egg' } }),
      custom('egg', { prerequisite: { proficiency: 'hen' } }),
    ],
    kits: [{ name: 'Nomad', grants: [{ id: 'survival', specialty: 'desert' }] }],
  }

  test('another specialty does not meet a prerequisite', () => {
    const result = sheet(
      character('fighter', { holds: ['dune-running', { id: 'survival', specialty: 'arctic' }] }),
      rules,
    )
    expect(result.problems.map(({ message }) => message)).toEqual(['dune-running needs Survival (desert).'])
  })

  test('a granted pick is free and meets a prerequisite, and a standing bonus applies', () => {
    const result = sheet(character('fighter', { kit: 'nomad', holds: ['dune-running', 'swimming'] }), rules)
    expect([codes(result), row(result, 'survival').cost, row(result, 'swimming').target.value]).toEqual([
      [],
      0,
      13,
    ])
  })

  test('the definition that a character carries outranks the table’s', () => {
    const who = character('fighter', {
      holds: ['hen'],
      definitions: { proficiencies: [custom('hen', { slots: 3 })] },
    })
    expect(row(sheet(who, rules), 'hen').cost).toBe(3)
  })

  test.each([
    ['deep-diving', 'Swimming', ['swimming']],
    ['pearl-diving', 'Deep Diving and Swimming', ['swimming', 'deep-diving']],
    ['elder-lore', 'Swimming and level 9', []],
    ['hen', 'egg', []],
  ])('the offer of %s needs %s, and comes with %j', (id, needs, alongWith) => {
    const offer = offersFor(character(), rules).find(({ definition }) => definition.id === id)
    expect([offer.needs, offer.alongWith.map((pick) => pick.id)]).toEqual([needs, alongWith])
  })
})
