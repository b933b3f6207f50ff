import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { itemFrom } from '@tests/support/characters'
import { character, sheet } from '../../../tests/support/characters'
import { xpForLevel } from './classes'
import { CLASSES } from './content/classes'
import { RACES } from './content/races'
import { loadLimitsOf } from './encumbrance'
import { SKILLS } from './skills/list'
import { SYNERGIES } from './skills/synergies'

// The guide is a human barbarian 3: Str 15, Dex 13, Con 14, Int 10, Wis 14, Cha 8, with 6 ranks of Survival.
const guide = (change = {}) => sheet(character('guide', change))
const as = (...levels) => ({ classes: levels.map(([id, level]) => ({ id, level })) })
const row = (of, id) => of.skills.find((each) => each.id === id)
const codes = (change) => guide(change).problems.map(({ code }) => code)
const item = (id, more = {}) => ({ ...itemFrom(id, 'd20'), ...more })
const wearing = (...ids) => ({ gear: ids.map((id) => item(id, { worn: true })) })
const saves = (of) => Object.values(of.saves).map(({ value }) => value)

describe('tables', () => {
  test('every skill that a class, race or synergy names is in the list', () => {
    const known = SKILLS.flatMap(({ id, specialties = [] }) => [
      id,
      ...specialties.map((each) => `${id}-${each.replaceAll(' ', '-')}`),
    ])
    const named = [
      ...CLASSES.flatMap(({ classSkills }) => classSkills),
      ...RACES.flatMap(({ bonuses = [] }) => bonuses.flatMap(({ to }) => /^skill\.(.+)/.exec(to)?.[1] ?? [])),
      ...SYNERGIES.flatMap(([from, to]) => [from, to]),
    ]
    expect(named.filter((id) => !known.includes(id))).toEqual([])
    expect(SKILLS).toHaveLength(36)
  })

  test('XP', () => expect([1, 2, 5, 20].map(xpForLevel)).toEqual([0, 1000, 10_000, 190_000]))

  // prettier-ignore
  test.each([
    [1, 3, 6, 10], [8, 26, 53, 80], [11, 38, 76, 115], [14, 58, 116, 175], [19, 116, 233, 350], [21, 153, 306, 460],
    [24, 233, 466, 700], [29, 466, 933, 1400], [30, 532, 1064, 1600],
  ])('loads at Strength %i', (strength, ...limits) => expect(loadLimitsOf(strength, false)).toEqual(limits))
})

describe('skills', () => {
  test('points: four times over for the first class only, and never under one a level', () => {
    const rogueFirst = { race: 'elf', ...as(['rogue', 1], ['fighter', 2]), abilities: { intelligence: 14 } }
    expect(guide(rogueFirst).skillPoints.total.value).toBe(40 + 2 * 4)
    expect(guide({ ...rogueFirst, ...as(['fighter', 2], ['rogue', 1]) }).skillPoints.total.value).toBe(
      16 + 4 + 10,
    )
    expect(guide({ ...as(['fighter', 3]), abilities: { intelligence: 4 } }).skillPoints.total.value).toBe(
      6 + 6,
    )
  })

  test('any class gives the full cap, and the price follows crossClassRanks', () => {
    const mixed = guide({
      ...as(['fighter', 2], ['ranger', 1]),
      skills: [{ id: 'survival', ranks: 6, crossClassRanks: 2.5 }],
    })
    expect(row(mixed, 'survival')).toMatchObject({ maxRanks: 6, cost: 8.5 })
    expect(mixed.problems).toEqual([])
  })

  test('a cross-class skill stops at half', () => {
    expect(codes({ skills: [{ id: 'spot', ranks: 3 }] })).toEqual([])
    expect(codes({ skills: [{ id: 'spot', ranks: 3.5 }] })).toEqual(['too-many-ranks'])
  })

  test('a Knowledge field and a domain decide what is a class skill', () => {
    const skills = [
      { id: 'knowledge', specialty: ' The Planes', ranks: 1 },
      { id: 'knowledge', specialty: 'nature', ranks: 1 },
      { id: 'survival', ranks: 1 },
    ]
    expect(guide({ ...as(['cleric', 1]), skills }).skillPoints.spent).toBe(1 + 2 + 2)
    expect(guide({ ...as(['cleric', 1]), skills, domains: ['Travel', 'plant'] }).skillPoints.spent).toBe(3)
  })

  test('overspending and doubles are problems, and a waiver covers only what it was given for', () => {
    const full = ['climb', 'jump', 'listen', 'ride', 'swim'].map((id) => ({ id, ranks: 6 }))
    const waivers = [{ problem: 'over-budget:skill-points', extent: 1, note: 'A gift' }]
    expect(codes({ skills: full })).toEqual([])
    expect(codes({ skills: [...full, { id: 'survival', ranks: 1 }], waivers })).toEqual([])
    expect(codes({ skills: [...full, { id: 'survival', ranks: 2 }], waivers })).toEqual(['over-budget'])
    expect(codes({ skills: [full[0], full[0], { id: 'constructor', ranks: 1 }] })).toEqual([
      'duplicate',
      'unknown-skill',
    ])
  })

  test('standing synergies add up, and situational ones stay out', () => {
    const five = (id, specialty) => ({ id, specialty, ranks: 5 })
    const of = guide({
      skills: [
        five('bluff'),
        five('sense-motive'),
        five('knowledge', 'nature'),
        five('survival'),
        { id: 'tumble', ranks: 4.5 },
      ],
    })
    expect(row(of, 'diplomacy').bonus.value).toBe(-1 + 2 + 2)
    expect(row(of, 'knowledge').bonus.value).toBe(5 + 2)
    expect(row(of, 'balance').bonus.value).toBe(1)
    expect(row(of, 'survival')).toMatchObject({
      bonus: { value: 7 },
      situational: [{ situation: 'above-ground', amount: 2 }],
    })
  })

  test('race, class and feats', () => {
    expect(row(guide({ race: 'halfling' }), 'hide').bonus.value).toBe(1 + 4)
    expect(
      row(guide({ race: 'gnome', skills: [{ id: 'craft', specialty: 'Alchemy', ranks: 1 }] }), 'craft').bonus
        .value,
    ).toBe(3)
    const feats = [
      { id: 'self-sufficient' },
      { id: 'skill-focus', specialty: 'Survival' },
      { id: 'skill-focus', specialty: 'move silently' },
    ]
    const druid = guide({ ...as(['druid', 3]), feats })
    expect(row(druid, 'survival').bonus.value).toBe(6 + 2 + 2 + 2 + 3)
    expect(row(druid, 'move-silently').bonus.value).toBe(1 + 3)
    expect(druid.problems).toEqual([])
  })
})

describe('feats', () => {
  test('the budget', () => {
    expect(guide().featSlots.total.value).toBe(3)
    expect(guide({ race: 'elf', ...as(['fighter', 4], ['wizard', 5]) }).featSlots.total.value).toBe(4 + 3 + 1)
    expect(codes({ feats: ['endurance', 'dodge', 'run', 'mobility'].map((id) => ({ id })) })).toEqual([
      'over-budget',
    ])
  })

  test('a ranger’s Track is free, listed or not', () => {
    const ranger = guide({ ...as(['ranger', 3]), feats: [{ id: 'track' }] })
    expect(ranger.feats.map(({ id }) => id)).toEqual(['endurance', 'track'])
    expect(ranger.featSlots.spent).toBe(0)
  })

  test('a doubled feat counts once, and prerequisites are named', () => {
    const twice = guide({ feats: [{ id: 'self-sufficient' }, { id: 'self-sufficient' }] })
    expect([row(twice, 'survival').bonus.value, twice.problems[0].code]).toEqual([10, 'duplicate'])
    expect(
      guide({ feats: [{ id: 'weapon-specialization', specialty: 'spear' }] }).problems[0].message,
    ).toMatch(/fighter level 4 and Weapon Focus \(spear\)/)
  })
})

describe('combat', () => {
  test('each class is rounded before they are added', () => {
    const of = guide(as(['rogue', 5], ['wizard', 3], ['fighter', 2]))
    expect([of.baseAttack.value, of.attacksARound]).toEqual([3 + 1 + 2, 2])
    expect(saves(of)).toEqual([1 + 1 + 3 + 2, 4 + 1 + 0 + 1, 1 + 3 + 0 + 2])
  })

  test('hit points: a full first die, rolls, averages, and at least 1 a level', () => {
    expect(guide({ classes: [{ id: 'barbarian', level: 3, hitDice: [null, 2] }] }).hitPoints.max.value).toBe(
      12 + 2 + 7 + 3 * 2,
    )
    expect(
      guide({ classes: [{ id: 'wizard', level: 2, hitDice: [4, 1] }], abilities: { constitution: 6 } })
        .hitPoints.max.value,
    ).toBe(2 + 1)
  })

  test('armour caps Dexterity, slows, and counts double against Swim', () => {
    const of = guide({ ...wearing('chain-mail', 'heavy-wooden-shield'), abilities: { dexterity: 18 } })
    // A barbarian of level 3 has uncanny dodge, and so keeps Dexterity when flat-footed.
    expect([of.ac.value, of.touchAc.value, of.flatFootedAc.value]).toEqual([19, 12, 19])
    expect([of.movement.value, of.checkPenalty.value, row(of, 'swim').bonus.value]).toEqual([30, -7, 2 - 14])
  })

  test('armour and load do not add up, and slow no dwarf', () => {
    const gear = [item('chain-shirt', { worn: true }), { name: 'Ore', weight: 120 }]
    const laden = guide({ gear })
    expect([laden.load, laden.checkPenalty.value, laden.movement.value]).toEqual(['heavy', -6, 20])
    expect(guide({ gear, race: 'dwarf' }).movement.value).toBe(20)
    expect(guide({ gear, race: 'gnome' }).movement.value).toBe(15)
    expect(guide({ gear: [{ name: 'Ore', weight: 201 }] })).toMatchObject({
      load: 'overloaded',
      movement: { value: 5 },
    })
  })

  test('weapons', () => {
    const gear = [item('spear', { plus: 1 }), item('long-bow'), item('dagger', { stowed: true })]
    const { weapons } = guide({ gear, feats: [{ id: 'weapon-focus', specialty: 'longbow' }] })
    expect(weapons.map(({ id, bonus, damage }) => [id, bonus.value, damage])).toEqual([
      ['spear', 3 + 2 + 1, '1d8+4'],
      ['spear-thrown', 3 + 1 + 1, '1d8+3'],
      ['longbow', 3 + 1 + 1, '1d8'],
    ])
  })

  test('an adjustment to a modifier carries through', () => {
    const of = guide({ adjustments: [{ on: 'modifier:wisdom', amount: 1, reason: 'Periapt' }] })
    expect([row(of, 'survival').bonus.value, of.saves.will.value]).toEqual([9, 4])
  })
})

test('alignment limits', () => {
  expect(codes({ alignment: 'lawful-good' })).toEqual(['alignment'])
  expect(codes({ alignment: 'chaotic-good' })).toEqual([])
  expect(codes({ ...as(['druid', 3]), alignment: 'chaotic-good' })).toEqual(['alignment'])
  expect(codes({ ...as(['druid', 3]), alignment: 'true-neutral' })).toEqual([])
})

test('any race and classes give a whole sheet that survives JSON, with no problem', () => {
  const classes = fc.uniqueArray(
    fc.record({
      id: fc.constantFrom(...CLASSES.map(({ id }) => id)),
      level: fc.integer({ min: 1, max: 20 }),
    }),
    {
      minLength: 1,
      maxLength: 3,
      selector: ({ id }) => id,
    },
  )
  const score = fc.integer({ min: 1, max: 40 })
  const abilities = fc.record({ strength: score, dexterity: score, constitution: score, intelligence: score })
  fc.assert(
    fc.property(fc.constantFrom(...RACES), classes, abilities, ({ id }, classes, abilities) => {
      const of = guide({ race: id, classes: classes.map((each) => ({ ...each })), abilities, skills: [] })
      expect(JSON.parse(JSON.stringify(of))).toEqual(of)
      expect(of.problems).toEqual([])
      expect(of.hitPoints.max.value).toBeGreaterThanOrEqual(of.level)
    }),
    { numRuns: 40 },
  )
})

test('a field of Knowledge may be written short', () => {
  const planar = guide({
    ...as(['cleric', 3]),
    skills: [{ id: 'knowledge', specialty: ' Planes', ranks: 6 }],
    feats: [{ id: 'skill-focus', specialty: 'Knowledge (the planes)' }],
  })
  expect(row(planar, 'knowledge')).toMatchObject({ classSkill: true, cost: 6, bonus: { value: 9 } })
  expect(row(planar, 'survival').situational).toMatchObject([{ situation: 'other-planes' }])
  expect(planar.problems).toEqual([])
})

test('a half-elf keeps the hyphen in every line', () => {
  const text = JSON.stringify([guide({ race: 'half-elf' }), sheet(character('ranger', { race: 'half-elf' }))])
  expect(text).toContain('Half-elf')
  expect(text).not.toContain('Half elf')
})
