// The figures are the SRD's, from Special Abilities and Conditions.
import { charm, lost, moved, plain, waiting } from '@tests/support/bonuses'
import { itemFrom, sheet } from '@tests/support/characters'
import { describe, expect, test } from 'vitest'
import { GAMES } from '..'

const under = (system, ids, more = {}) =>
  sheet(plain(system, { conditions: ids.map((id) => ({ id })), ...more }))

describe('a d20 condition', () => {
  const nimble = { abilities: { dexterity: 14 }, gear: [{ ...itemFrom('club', 'd20'), weight: 0 }] }
  function figures(...ids) {
    const of = under('d20', ids, nimble)
    const skill = (id) => of.skills.find((each) => each.id === id).bonus
    const numbers = {
      ac: of.ac,
      melee: of.melee,
      ranged: of.ranged,
      damage: of.weapons[0].damageBonus,
      initiative: of.initiative,
      will: of.saves.will,
      reflex: of.saves.reflex,
      check: of.abilityChecks.wisdom,
      speed: of.movement,
      hp: of.hitPoints.max,
      climb: skill('climb'),
      hide: skill('hide'),
      search: skill('search'),
      spot: skill('spot'),
    }
    return Object.fromEntries(Object.entries(numbers).map(([name, { value }]) => [name, value]))
  }
  const each = (amount, names) => Object.fromEntries(names.split(' ').map((name) => [name, amount]))
  const ROLLS = 'will reflex check initiative climb hide search spot'
  const dexterity = (amount) => each(amount, 'ac ranged initiative reflex hide')
  const strength = (amount) => each(amount, 'melee damage climb')
  const SHAKEN = each(-2, `melee ranged ${ROLLS}`)
  // Dexterity falls from 14 to 0.
  const HELPLESS = dexterity(-7)

  const EFFECTS = {
    blinded: { ac: -4, speed: -15, ...each(-4, 'climb hide search') },
    cowering: { ac: -4 },
    dazzled: each(-1, 'melee ranged search spot'),
    deafened: { initiative: -4 },
    disabled: { speed: -15 },
    'energy-drained': { ...each(-1, `melee ranged ${ROLLS}`), hp: -5 },
    entangled: { ...dexterity(-2), melee: -2, ranged: -4, speed: -15 },
    exhausted: { ...dexterity(-3), ...strength(-3), speed: -15 },
    fatigued: { ...dexterity(-1), ...strength(-1) },
    'flat-footed': { ac: -2 },
    frightened: SHAKEN,
    grappling: { ac: -2 },
    helpless: HELPLESS,
    'knocked-down': { melee: -4 },
    panicked: each(-2, ROLLS),
    paralyzed: { ...HELPLESS, ...strength(-5), speed: -30 },
    petrified: { ...HELPLESS, speed: -30 },
    pinned: { ac: -2, speed: -30 },
    prone: { melee: -4 },
    shaken: SHAKEN,
    sickened: { ...SHAKEN, damage: -2 },
    stunned: { ac: -4 },
    unconscious: { ...HELPLESS, speed: -30 },
  }
  // prettier-ignore
  const NO_FIGURE = ['ability-damaged', 'ability-drained', 'blown-away', 'checked', 'confused', 'dazed', 'dead', 'dying', 'fascinated', 'incorporeal', 'invisible', 'nauseated', 'stable', 'staggered', 'turned']
  const ALL = [...Object.keys(EFFECTS), ...NO_FIGURE].sort()

  test('is each of the SRD’s, in both games', () => {
    for (const game of Object.values(GAMES))
      expect([...game.content().condition.keys()].filter((id) => id !== 'footsore').sort()).toEqual(ALL)
  })

  test.each(ALL)('%s', (id) => expect(moved(figures(), figures(id))).toEqual(EFFECTS[id] ?? {}))

  test('may wait for a situation', () => {
    const of = under('d20', ['prone', 'invisible', 'fascinated'])
    expect(waiting(of.ac)).toEqual(['-4 against melee attacks', '4 against ranged attacks'])
    expect(waiting(of.melee)).toEqual(['2 against a foe who cannot see you'])
    expect(waiting(of.skills.find(({ id }) => id === 'spot').bonus)).toEqual(['-4 as a reaction'])
  })

  test('replaces a milder one, adds to another, and counts once', () => {
    expect(figures('fatigued', 'exhausted')).toEqual(figures('exhausted'))
    expect(lost(under('d20', ['fatigued', 'exhausted']).scores.strength)).toEqual([
      'Fatigued: replaced by exhausted',
    ])
    expect(figures('shaken', 'frightened', 'panicked')).toEqual(figures('panicked'))
    expect(figures('shaken', 'shaken')).toEqual(figures('shaken'))
    expect(moved(figures(), figures('shaken', 'sickened')).will).toBe(-4)
  })

  test('that takes the Dexterity bonus takes dodge bonuses too, but leaves a penalty', () => {
    const gear = [charm('Boots', { to: 'ac', amount: 1, type: 'dodge' })]
    const { ac } = under('d20', ['flat-footed'], { gear, abilities: { dexterity: 8 } })
    expect([ac.value, lost(ac)]).toEqual([9, ['Boots: flat-footed']])
  })
})

test('a 2e condition makes each number worse, and is marked as a ruling', () => {
  const more = {
    abilities: { balance: 16 },
    proficiencies: [{ id: 'swimming' }],
    weaponProficiencies: [{ id: 'club' }],
    gear: [itemFrom('club', 'adnd2e')],
  }
  const figures = (...ids) => {
    const { ac, weapons, saves, proficiencies, movement } = under('adnd2e', ids, more)
    return [ac, weapons[0].thac0, saves.spell, proficiencies[0].target, movement].map(({ value }) => value)
  }
  expect(figures()).toEqual([8, 20, 17, 10, 12])
  expect(figures('shaken')).toEqual([8, 22, 19, 8, 12])
  expect(figures('stunned')).toEqual([12, 20, 17, 10, 12])
  expect(figures('fatigued', 'exhausted')).toEqual([8, 22, 17, 6, 6])
  expect(under('adnd2e', ['shaken']).saves.spell.lines.at(-1).source).toBe('Trailmark ruling')
})
