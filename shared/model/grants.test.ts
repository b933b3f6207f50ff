import { charm, figuresOf, lost, plain, waiting, worn } from '@tests/support/bonuses'
import { after, check, itemFrom, sheet } from '@tests/support/characters'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { setScore } from '../character/commands/identity'
import { GAMES } from '../games'
import { PARENT_ABILITIES } from './abilities'
import { bonus } from './bonus'

vi.setConfig({ testTimeout: 300_000 })

const wearing = (system, gear, more = {}) => sheet(plain(system, { gear, ...more }))
const skill = (of, id) => of.skills.find((each) => each.id === id).bonus
const level = (id, level) => ({ classes: [{ id, level }] })
const codes = ({ problems }) => problems.map(({ code }) => code)

/** What else goes by the stored scores: 2e's bonus slots, and the spells that a wizard's book starts with. */
const BUDGETS = /^abilityNotes\.knowledge|^abilityBonuses\.bonusSlots|^spellcasting\.\d+\.picks/

describe.each(['adnd2e', 'd20'])('in %s', (system) => {
  /** How much better than 10 the Armour Class is. */
  const better = ({ ac }) => Math.abs(ac.value - 10)
  const set = (to, amount) => bonus(to, amount, { form: 'set' })

  test('an item counts while it is worn, at hand and not used up', () => {
    const ring = charm('Ring', bonus('ac', 2))
    const states = [{}, { worn: false }, { stowed: true }, { quantity: 0 }]
    expect(states.map((state) => better(wearing(system, [{ ...ring, ...state }])))).toEqual([2, 0, 0, 0])
  })

  test('worn armour has the type armor, however that is spelt', () => {
    const of = wearing(system, [...worn(system, 'leather'), charm('Vest', bonus('ac', 3, 'Armour'))])
    expect([better(of), lost(of.ac)]).toEqual([3, ['Leather armour: does not stack: armour']])
  })

  test('a score that is set drops its bonuses and keeps its penalties', () => {
    const gear = [
      charm('Girdle', set('ability.strength', 19)),
      charm('Lesser girdle', set('ability.strength', 17)),
      charm('Ring', bonus('ability.strength', 2)),
      charm('Curse', bonus('ability.strength', -1)),
    ]
    const { abilities, scores } = wearing(system, gear)
    expect(abilities.strength).toBe(18)
    expect(lost(scores.strength ?? scores.muscle)).toEqual([
      'Lesser girdle: set to 17: Girdle sets it',
      'Ring: Girdle sets it',
    ])
    expect(wearing(system, [...gear, charm('Leech', set('ability.strength', 6))]).abilities.strength).toBe(5)
  })

  test('movement is multiplied after what adds to it, and never falls below 0', () => {
    const usual = wearing(system, []).movement.value
    const boots = charm('Boots', bonus('movement', 2, { form: 'times' }), bonus('movement', 10))
    expect(wearing(system, [boots]).movement.value).toBe(2 * (usual + 10))
    expect(wearing(system, [charm('Anchor', bonus('movement', -100))]).movement.value).toBe(0)
  })

  test('a bonus grows with level, up to its most', () => {
    const gear = [charm('Heirloom', bonus('ac', 1, { growth: { every: 3, after: 2 }, most: 3 }))]
    const at = (each) => better(wearing(system, gear, level('fighter', each)))
    expect([1, 4, 5, 7, 8, 20].map(at)).toEqual([1, 1, 2, 2, 3, 3])
  })

  test('a hindrance stops a bonus, and is named', () => {
    const sash = charm('Sash', bonus('ac', 1, { unless: ['shield'] }))
    const of = wearing(system, [sash, ...worn(system, 'buckler')])
    expect([better(wearing(system, [sash])), better(of), lost(of.ac)]).toEqual([
      1,
      1,
      ['Sash: not with a shield'],
    ])
  })

  test('a body slot holds one item', () => {
    const cloak = (name, amount) => ({ ...charm(name, bonus('ac', amount)), slot: 'shoulders' })
    const of = wearing(system, [cloak('Cape', 1), cloak('Mantle', 3)])
    expect([better(of), lost(of.ac)]).toEqual([1, ['Mantle: Cape in its place']])
  })

  test('a GM’s secret bonuses take the place of those that it seems to have', () => {
    const cursed = {
      ...charm('Ring', bonus('hit-points', 5)),
      secret: { bonuses: [bonus('hit-points', -2)] },
    }
    expect(wearing(system, [cursed]).hitPoints.max.value - wearing(system, []).hitPoints.max.value).toBe(-2)
  })

  test.each([
    [bonus('luck', 1), 'goes to “luck”, which is no number of the sheet'],
    [bonus('constructor', 1), 'goes to “constructor”'],
    [set('ac', 1), 'cannot set Armour Class'],
    [bonus('hit-points', 1, { when: 'at night' }), 'cannot wait for a situation'],
    [bonus('ac', 1, { ability: 'luck' }), 'grows with “luck”'],
    [bonus('ac', 1, { unless: ['rain'] }), 'lapses with “rain”'],
  ])('%j is flagged, and the item’s other bonus still counts', (wrong, words) => {
    const of = wearing(system, [charm('Odd ring', wrong, bonus('ac', 2))])
    expect(better(of)).toBe(2)
    expect(of.problems).toMatchObject([{ code: 'unknown-bonus', message: expect.stringContaining(words) }])
    expect(of.problems[0].message).toMatch(/^Odd ring: /)
  })

  test('what is on no list is flagged, and the rest of the sheet stands', () => {
    const of = wearing(system, [{ name: 'Torc', id: 'torc', worn: true }], {
      conditions: [{ id: 'cursed' }],
      features: [{ id: 'wings' }],
      inEffect: [{ kind: 'spell', id: 'woad' }],
      adjustments: [{ on: 'proficiency.gone', amount: 1, reason: 'A boon' }],
    })
    expect(codes(of).sort()).toEqual(
      ['bonus', 'condition', 'feature', 'item', 'spell'].map((kind) => `unknown-${kind}`),
    )
    expect([of.ac.value, of.ongoing.map(({ name }) => name)]).toEqual([10, ['Cursed', 'Woad']])
  })

  test('every target that the form offers reaches a number', () => {
    const game = GAMES[system]
    const content = game.content()
    const targets = game.vocabulary.targets(content).map(({ id }) => id)
    const who = {
      ...level(system === 'd20' ? 'fighter' : 'thief', 9),
      abilities: system === 'd20' ? {} : { aim: 16, balance: 16 },
      proficiencies: [...content.proficiency.keys()].map((id) => ({ id })),
      skills: targets.flatMap((to) => {
        const [, id, specialty] = /^skill\.(craft|knowledge|perform|profession)-(.+)/.exec(to) ?? []
        return id ? { id, specialty, ranks: 1 } : []
      }),
    }
    const casterId = system === 'd20' ? 'wizard' : 'mage'
    // Of each kind, a spell that has a DC if any has.
    const hasDc = ({ save }) => Number(/negates|half|disbelief/.test(save))
    const kinds = new Map(
      [...content.spell.values()]
        .sort((a, b) => hasDc(a) - hasDc(b))
        .flatMap((spell) => [...(spell.schools ?? []), ...(spell.tags ?? [])].map((kind) => [kind, spell])),
    )
    const caster = {
      ...level(casterId, 20),
      abilities: system === 'd20' ? { intelligence: 19 } : { reason: 18 },
      spells: [...new Set(kinds.values())].map(({ id, name }) => ({ id, name, class: casterId, level: 1 })),
    }
    const idleFor = (anyone, candidates, weapons = [itemFrom('spear', system)]) => {
      const armed = (...bonuses) =>
        JSON.stringify(figuresOf(wearing(system, [...weapons, charm('Charm', ...bonuses)], anyone)))
      const usual = armed()
      return candidates.filter((to) => armed(bonus(to, 2)) === usual)
    }
    const withFeature = (to) => ({ ...caster, features: [{ id: to.split('.')[1] }] })
    const daggers = ['main', 'off'].map((grip) => ({ ...itemFrom('dagger', system), grip }))
    const idle = idleFor(caster, idleFor(who, targets))
      .filter((to) => !/^(check|dc|uses)\./.test(to) || idleFor(withFeature(to), [to]).length)
      .filter((to) => idleFor(who, [to], daggers).length)
    // What is never rolled, or allows no save, has no number.
    const unrolled = [...content.proficiency.values()].flatMap(({ id, ability }) =>
      ability ? [] : `proficiency.${id}`,
    )
    expect(idle.sort()).toEqual(
      system === 'd20' ? ['skill.speak-language', 'spell-dc.summon-natures-ally'] : unrolled.sort(),
    )
  })

  test('an item that changes a score gives the same sheet as typing that score, but for skill points and slots', () => {
    const game = GAMES[system]
    const content = game.content()
    const anyOf = (kind) => fc.constantFrom(...content[kind].keys())
    const score = fc.integer({ min: 3, max: 20 })
    const goods = [...content.item.values()].filter(
      ({ bonuses = [] }) => !bonuses.some(({ to }) => to.startsWith('ability.')),
    )
    const anyone = fc.record({
      race: anyOf('race'),
      classes: fc.uniqueArray(fc.record({ id: anyOf('class'), level: fc.integer({ min: 1, max: 20 }) }), {
        minLength: 1,
        maxLength: 2,
        selector: ({ id }) => id,
      }),
      abilities: fc.record(
        Object.fromEntries(Object.keys(plain(system).abilities).map((name) => [name, score])),
      ),
      gear: fc.array(
        fc.constantFrom(...goods).map(({ id }) => worn(system, id)[0]),
        { maxLength: 8 },
      ),
      conditions: fc
        .array(fc.record({ id: anyOf('condition') }), { maxLength: 1 })
        .filter(([held]) => !content.condition.get(held?.id)?.bonuses?.some(({ form }) => form === 'set')),
      hitPoints: fc.record({ damage: fc.nat(30) }),
      ...(system === 'd20'
        ? { feats: fc.array(fc.record({ id: anyOf('feat') }), { maxLength: 4 }) }
        : {
            exceptionalStrength: fc.option(fc.integer({ min: 1, max: 100 }), { nil: undefined }),
            proficiencies: fc.array(fc.record({ id: anyOf('proficiency') }), { maxLength: 6 }),
          }),
    })
    // What a character may be is judged by the stored scores, so that no ring makes it illegal.
    const compared = (who) => {
      const { skillPoints, slots, problems, ...rest } = sheet(who)
      return Object.fromEntries(Object.entries(figuresOf(rest)).filter(([path]) => !BUDGETS.test(path)))
    }
    fc.assert(
      fc.property(
        anyone,
        fc.constantFrom(...game.vocabulary.abilities),
        fc.integer({ min: -2, max: 5 }),
        (fields, ability, amount) => {
          const who = plain(system, fields)
          const halves = PARENT_ABILITIES.includes(ability) ? game.creation.halvesOf(ability) : [ability]
          const typed = after(
            who,
            halves.map((half) => setScore(half, who.abilities[half] + amount)),
          )
          const aided = { ...who, gear: [...who.gear, charm('Charm', bonus(`ability.${ability}`, amount))] }
          expect(compared(aided)).toEqual(compared(typed))
          const budgets = ({ skillPoints, slots }) => figuresOf({ skillPoints, slots })
          expect(budgets(sheet(aided))).toEqual(budgets(sheet(who)))
        },
      ),
      { numRuns: 150 },
    )
  })

  test('a typed maximum follows a change to the score that it was typed with', () => {
    const gear = [charm('Amulet', bonus('ability.constitution', 6), bonus('hit-points', 1))]
    // A score of 16 gives 2 a die in 2e, and 3 in d20.
    const { max } = wearing(system, gear, { ...level('fighter', 4), hitPoints: { max: 30 } }).hitPoints
    expect(max.value).toBe(30 + 1 + 4 * (system === 'd20' ? 3 : 2))
  })
})

describe('a third ring', () => {
  const rings = ['Gold', 'Jet', 'Bone'].map((name) => ({ ...charm(name, bonus('ac', 1)), slot: 'ring' }))

  test('does nothing in d20', () => {
    const { ac } = wearing('d20', rings)
    expect([ac.value, lost(ac)]).toEqual([12, ['Bone: Gold and Jet in its place']])
  })

  test('stops all three in 2e', () => {
    expect([wearing('adnd2e', rings.slice(1)).ac.value, wearing('adnd2e', rings).ac.value]).toEqual([8, 10])
    expect(lost(wearing('adnd2e', rings).ac)[0]).toBe('Gold: more than two rings are worn')
  })
})

test('plus is better in 2e: AC, THAC0, saves and initiative fall', () => {
  const gear = [
    itemFrom('spear', 'adnd2e'),
    charm(
      'Charm',
      ...['ac', 'attack.melee', 'save.breath', 'initiative', 'damage'].map((to) => bonus(to, 1)),
    ),
  ]
  const { ac, saves, initiative, weapons } = wearing('adnd2e', gear, {
    weaponProficiencies: [{ id: 'spear' }],
  })
  expect([ac, saves.breath, saves.spell, initiative].map(({ value }) => value)).toEqual([9, 16, 17, -1])
  expect(weapons.map(({ thac0, damage }) => [thac0.value, damage])).toEqual([
    [19, '1d6+1 / 1d8+1'],
    [20, '1d6+1 / 1d8+1'],
  ])
})

test('a bonus for some weapons reaches those alone', () => {
  const gear = [
    ...['long-bow', 'sling'].map((id) => itemFrom(id, 'd20')),
    charm('Bracers', bonus('attack', 2, { weapons: ['bow'] })),
  ]
  const { weapons, ranged } = wearing('d20', gear)
  expect([...weapons.map((each) => each.bonus.value), ranged.value]).toEqual([3, 1, 1])
})

describe('a bonus that waits for a situation', () => {
  test('is outside the number, and stacks as usual once it is ticked', () => {
    const gear = [
      charm('Flag', bonus('skill.climb', 1, 'morale')),
      charm('Spurs', bonus('skill.climb', 3, { type: 'morale', when: 'on ice' })),
    ]
    const who = plain('d20', { gear })
    expect([skill(sheet(who), 'climb').value, waiting(skill(sheet(who), 'climb'))]).toEqual([1, ['3 on ice']])
    const ticked = check(who, 'd20.skill', { id: 'climb', dc: 10, situations: ['on ice'] }).bonus
    expect([ticked.value, lost(ticked)]).toEqual([3, ['Flag: does not stack: morale']])
  })

  test('reaches 2e checks, saves and attacks', () => {
    const gear = [
      itemFrom('club', 'adnd2e'),
      charm(
        'Woad',
        ...['proficiency', 'save', 'attack', 'ability-check'].map((to) => bonus(to, 2, { when: 'by night' })),
      ),
    ]
    const who = plain('adnd2e', { gear, proficiencies: [{ id: 'swimming' }, { id: 'hunting' }] })
    for (const [procedure, inputs] of [
      ['proficiency', { id: 'swimming' }],
      ['hunting.stalk', {}],
      ['ability', { ability: 'aim' }],
      ['save', { save: 'spell' }],
      ['attack', { weapon: 'club', ac: 5 }],
    ]) {
      const chance = (situations) => check(who, procedure, { ...inputs, situations }).chance
      expect(chance(['by night']) - chance([]), procedure).toBeCloseTo(0.1)
    }
  })
})

test('a d20 barbarian’s speed lapses under a heavy load, which Strength decides', () => {
  const pack = { name: 'Pack', weight: 80 }
  const laden = (...more) => wearing('d20', [pack, ...more], level('barbarian', 1)).movement
  expect([laden().value, lost(laden())]).toEqual([20, ['Fast movement: not under a heavy load']])
  expect(laden(charm('Belt', bonus('ability.strength', 8))).value).toBe(40)
})
