import { describe, expect, test } from 'vitest'
import { itemFrom } from '@tests/support/characters'
import { character, check } from '../../../../tests/support/characters'
import { oddsOf } from '../../../checks/check'
import { SOURCE } from '../../../core/explained'

// Survival +8, base attack +3, Str +2, Dex +1, Fortitude +5.
const guide = character('guide')
const roll = (...request) => check(guide, ...request)
const ranger = (level, more = {}) => character('guide', { classes: [{ id: 'ranger', level }], ...more })

describe('Survival', () => {
  test.each([
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 2],
    [20, 10],
  ])('getting along on a %i feeds %i', (face, fed) =>
    expect(roll('d20.get-along', {}, [face]).facts.fed).toBe(fed),
  )

  test('failed shelter gives nothing', () =>
    expect(roll('d20.weather', { stationary: true }, [6]).facts).toMatchObject({ saveBonus: 0, others: 0 }))

  test.each([
    [5, 8],
    [6, 6],
    [8, 6],
    [9, 4],
  ])('trailblazing for %i is at +%i', (people, bonus) =>
    expect(roll('d20.trailblaze', { pace: 0.25, people }).bonus.value).toBe(bonus),
  )

  test('a table’s own trailblazing figure is labelled', () => {
    const { bonus } = roll('d20.trailblaze', { pace: 0.5, people: 8 }, [], {
      figures: { trailblazeGroup: 1 },
    })
    expect(bonus.lines.at(-1)).toMatchObject({ amount: -6, source: SOURCE.houseRule })
  })

  test('helpers and ticks count only when given, and a tick only with the ranks for it', () => {
    const searcher = ranger(3, {
      skills: [
        { id: 'survival', ranks: 6 },
        { id: 'search', ranks: 5 },
      ],
    })
    const bonus = (who, inputs) => check(who, 'd20.track', { surface: 'firm', ...inputs }).bonus.value
    expect(bonus(searcher, {})).toBe(8)
    expect(
      bonus(searcher, { situations: ['tracks', 'tracks', 'favored-enemy'], helpers: 2, modifier: -1 }),
    ).toBe(15)
    expect(bonus(guide, { situations: ['tracks', 'favored-enemy'] })).toBe(8)
  })
})

describe('tracking', () => {
  // prettier-ignore
  test.each([
    [{ creatures: 2 }, 15], [{ creatures: 3 }, 14], [{ hours: 23.5 }, 15], [{ hours: 48 }, 17], [{ rainHours: 2.5 }, 17],
    [{ size: 'fine' }, 23], [{ size: 'colossal' }, 7], [{ visibility: ['moonlight', 'fog'] }, 18], [{ hidden: true }, 20],
    [{ counterTracking: 2 }, 17],
  ])('firm ground with %j is DC %i', (conditions, dc) => expect(roll('d20.track', { surface: 'firm', ...conditions }).dc.value).toBe(dc))

  test('a ranger is swift from level 8', () => {
    const at = (level) =>
      ['half', 'normal', 'double'].map(
        (speed) => check(ranger(level), 'd20.track', { surface: 'firm', speed }).bonus.value,
      )
    expect([at(7), at(8)]).toEqual([
      [8, 3, -12],
      [8, 8, -2],
    ])
  })

  test('the Track feat matters only by house rule', () => {
    const rules = { trackFeatRequired: true }
    expect(roll('d20.track', { surface: 'firm' }, [], rules).error.code).toBe('not-allowed')
    expect(roll('d20.track', { surface: 'soft' }, [2], rules).success).toBe(true)
    expect(check(ranger(3), 'd20.track', { surface: 'firm' }, [7], rules).success).toBe(true)
  })
})

describe('MIDNIGHT', () => {
  describe.each([
    ['midnight.evade', { terrain: 'sparse' }, 20, SOURCE.standIn, { evade: { sparse: 12 } }],
    ['midnight.counter-track', { surface: 'hard' }, 5, SOURCE.standIn, { counterTrack: { hard: 12 } }],
    ['midnight.forage', { region: 'caraheen' }, 10, SOURCE.unconfirmed, { forage: { caraheen: 12 } }],
  ])('%s', (id, inputs, amount, source, midnight) => {
    const doubt = /Trailmark’s guess|not been checked in the book/

    test('says that its DC is not the book’s, until the GM gives one', () => {
      expect(roll(id, inputs).dc.lines).toMatchObject([{ amount, source }])
      expect(roll(id, inputs).reminders.join()).toMatch(doubt)
      for (const face of [1, 20]) expect(roll(id, inputs, [face]).summary).toMatch(doubt)
      expect(roll(id, inputs, [20], { midnight }).summary).not.toMatch(doubt)
      expect(roll(id, inputs, [], { midnight }).dc.lines).toMatchObject([
        { amount: 12, source: SOURCE.houseRule },
      ])
      expect(roll(id, inputs, [], { midnight }).reminders.join()).not.toMatch(doubt)
      expect(roll(id, { ...inputs, dc: 0 }).dc.value).toBe(0)
    })

    test('with no DC at all is malformed, even for the wrong system', () =>
      expect(check(character('fighter'), id).error.code).toBe('bad-input'))
  })

  test('the conditions go to the evading guide’s bonus, with their signs', () =>
    expect(
      roll('midnight.evade', { dc: 15, creatures: 6, hidden: true, rainHours: 1, visibility: ['fog'] }).bonus
        .value,
    ).toBe(8 - 2 + 5 + 1 + 3))

  test('a journey ends at its first failure, and its odds multiply', () => {
    const inputs = { dc: 15, checks: 3 }
    expect(roll('midnight.evade', inputs).overallChance).toBeCloseTo(0.7 ** 3)
    expect(roll('midnight.evade', inputs, [7, 6]).facts).toMatchObject({ noticed: true, checksPassed: 1 })
    expect(roll('midnight.evade', inputs, [7, 7, 7]).facts.noticed).toBe(false)
    const { points } = oddsOf({ character: guide, procedure: 'midnight.evade', with: inputs })
    expect(points).toHaveLength(12)
    for (const { value, chance } of points) expect(chance).toBeCloseTo(0.7 ** value)
  })

  test.each([
    [7, 0],
    [8, 0],
    [9, 1],
  ])('counter-tracking at DC 15 on a %i succeeds and adds %i', (face, trackingDcBonus) =>
    expect(roll('midnight.counter-track', { dc: 15 }, [face])).toMatchObject({
      success: true,
      facts: { trackingDcBonus },
    }),
  )
})

describe('skills and abilities', () => {
  test('untrained', () => {
    expect(roll('d20.skill', { id: 'hide', dc: 12 }, [11]).facts.result).toBe(12)
    expect(roll('d20.skill', { id: 'open-lock', dc: 5 }).error.code).toBe('not-proficient')
    expect(roll('d20.skill', { id: 'knowledge', dc: 10 }).chance).toBe(0.55)
    expect(roll('d20.skill', { id: 'knowledge', dc: 11 }).error.code).toBe('not-proficient')
    expect(roll('d20.skill', { id: 'speak-language', dc: 5 }).error.code).toBe('not-allowed')
    expect(roll('d20.skill', { id: 'juggling', dc: 5 }).error.code).toBe('bad-input')
  })

  test('ranks in one specialty are none in another', () => {
    const smith = character('guide', { skills: [{ id: 'craft', specialty: 'Bowmaking', ranks: 4 }] })
    const bonus = (specialty) => check(smith, 'd20.skill', { id: 'craft', specialty, dc: 10 }).bonus.value
    expect([bonus(' bowmaking'), bonus(undefined), bonus('pottery')]).toEqual([4, 4, 0])
  })

  test('Endurance helps Constitution alone', () => {
    const bonus = (ability) =>
      check(ranger(3), 'd20.ability', { ability, dc: 10, situations: ['hardship'] }).bonus.value
    expect([bonus('constitution'), bonus('strength')]).toEqual([6, 2])
  })
})

describe('attacks and saves', () => {
  const armed = character('guide', { gear: [itemFrom('greatsword', 'd20'), itemFrom('long-bow', 'd20')] })

  test('a 20 always succeeds and a 1 always fails', () => {
    expect([-50, 50].map((ac) => roll('d20.attack', { ac }).chance)).toEqual([0.95, 0.05])
    expect([-50, 50].map((dc) => roll('d20.save', { save: 'will', dc }).chance)).toEqual([0.95, 0.05])
  })

  test('a hit rolls its damage, and a miss none', () => {
    expect(check(armed, 'd20.attack', { ac: 15 }, [18, 3, 4]).facts).toEqual({
      result: 23,
      damage: 3 + 4 + 3,
      threat: false,
      critical: false,
    })
    expect(check(armed, 'd20.attack', { ac: 15 }, [9])).toMatchObject({ success: false, needs: null })
  })

  test('range tells on a bow, and flanking does not', () =>
    expect(
      check(armed, 'd20.attack', { weapon: 'longbow', ac: 15, feet: 250, tactics: ['flanking'] }).bonus.value,
    ).toBe(4 - 4))

  test('a second attack needs a base attack of +6', () => {
    expect(roll('d20.attack', { ac: 15, attack: 2 }).error.code).toBe('not-allowed')
    expect(check(ranger(6), 'd20.attack', { ac: 15, attack: 2 }).bonus.value).toBe(6 + 2 - 5)
  })

  test('a dwarf against poison, and a guide’s shelter', () => {
    const dwarf = character('guide', { race: 'dwarf' })
    expect(check(dwarf, 'd20.save', { save: 'fortitude', dc: 15, situations: ['poison'] }).bonus.value).toBe(
      7,
    )
    expect(roll('d20.save', { save: 'fortitude', dc: 15, shelter: 'stationary' }).bonus.value).toBe(9)
  })
})
