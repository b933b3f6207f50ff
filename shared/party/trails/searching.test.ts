// The ground and the hour at which a tracking roll meets its trail.
import { describe, expect, test } from 'vitest'
import { member, table } from '../../../tests/support/party'
import { checkOf } from '../../checks/check'
import { paceOf } from '../journey/pace'
import { setSurrounding } from '../journey/surroundings'
import { setClock } from '../journey/time'
import { pursuersOf } from './pursuit'

const tracker = (name) => member(name, 'fighter', { holds: ['tracking'] })
const kae = member('Kae', 'guide', { classes: [{ id: 'ranger', level: 3 }] })
const ON = { trailId: 'orcs' }
const RAINY_NIGHT = { weather: 'rain', light: 'moonlight' }
const orcs = (change) => ({ id: 'orcs', name: 'Orcs', madeAt: 480, state: 'found', ...change })
const OLD = { surface: 'soft', creatures: 12, madeAt: 480 - 23 * 60, rainMinutes: 120 }
const miles = (play) => paceOf(play.company).miles.value

describe('a retry’s hour, and its rain, come before the roll', () => {
  test.each([false, true])('in 2e (secret: %s)', (secret) => {
    const play = table([tracker('Ann'), tracker('Bo')], { conditions: RAINY_NIGHT, trails: [orcs(OLD)] })
    const follow = (face) => play.roll('Ann', 'tracking.follow', [face], { ...ON, secret }).target.value
    // 16 + 1 + 4 + 6 − 6 − 1 − 10. Then the trail is a day old (−1), with a third hour of rain (−5).
    expect([follow(11), follow(1), follow(1)]).toEqual([10, 4, 4])
  })

  test('in d20, where indoors it is ten minutes', () => {
    const play = table([kae], { conditions: RAINY_NIGHT, trails: [orcs(OLD)] })
    // 10 − 4 + 2 + 3. Then +1 for a day, and +1 for each hour of rain.
    expect(play.roll('Kae', 'd20.track', [1], ON).dc.value).toBe(11)
    expect(play.open('Kae', 'd20.track', { ...ON, with: { indoors: true } }).view.result.dc.value).toBe(11)
    expect([1, 1].map((face) => play.roll('Kae', 'd20.track', [face], ON).dc.value)).toEqual([13, 14])
    expect(play.journey.clock).toBe(10 * 60)
  })

  test('for pursuers, whose hours leave the party’s clock alone', () => {
    const pursued = (who) =>
      table([who], { conditions: RAINY_NIGHT, trails: [orcs({ ...OLD, kind: 'own' })] })
    const [old, d20] = [pursued(tracker('Ann')), pursued(kae)]
    expect([20, 20].map((face) => old.pursue(old.party.trails[0], 16, face).target.value)).toEqual([9, 3])
    expect([1, 1, 1].map((face) => d20.pursue(d20.party.trails[0], 5, face).dc.value)).toEqual([11, 13, 14])
    expect([old.journey.clock, d20.journey.clock]).toEqual([480, 480])
  })
})

test('a trail followed into the mountains is on their ground, and the party’s own stays behind', () => {
  const trails = [orcs({ surface: 'soft' }), { id: 'own', name: '', kind: 'own', surface: 'soft' }]
  const play = table([tracker('Ann')], { trails })
  expect(play.roll('Ann', 'tracking.follow', [1], ON).target.value).toBe(20)
  play.do(setSurrounding, 'terrain', 'mountains')
  expect(play.roll('Ann', 'tracking.follow', [1], ON).target.value).toBe(6)
  expect(play.party.trails[1].surface).toBe('soft')
})

test('following slows the party with no Tracker job given out, until the trail is dropped', () => {
  const old = table([tracker('Ann')], { trails: [orcs({ hidden: true })] })
  // A target of 11 goes at half of 24 miles.
  expect([1, 20].map((face) => (old.roll('Ann', 'tracking.follow', [face], ON), miles(old)))).toEqual([
    12, 24,
  ])
  const d20 = table([kae], { trails: [orcs()], conditions: { route: 'trail' } })
  d20.roll('Kae', 'd20.track', [20], ON)
  expect([miles(d20), d20.journey.clock]).toEqual([12, 480 + 40])
})

test('setting the clock on in rain wets the trails as a halt does, and setting it back dries them', () => {
  const play = table([tracker('Ann')], { trails: [orcs()], conditions: { weather: 'rain' } })
  const rainAt = (hour) => (play.do(setClock, hour * 60), play.party.trails[0].rainMinutes / 60)
  expect([14, 10, 34].map(rainAt)).toEqual([6, 2, 26])
})

test('Tracking for everyone is one roll on the trail in hand, by the best and helped by the rest', () => {
  const novice = member('Bo', 'fighter', { holds: ['tracking'], abilities: { intuition: 9 } })
  const play = table([novice, tracker('Ann')], { trails: [orcs({ state: undefined, creatures: 8 })] })
  expect(play.rollForAll({ id: 'tracking', specialty: null }, 5).map(({ target }) => target.value)).toEqual([
    16 + 4 + 1,
  ])
  expect([play.entries[0].title, play.party.trails[0].state]).toEqual(['Ann: Tracking, Find', 'found'])
})

test('a pursuer is a stat block, which rolls by its own figure and for nothing else', () => {
  const wolf = pursuersOf(table([kae]).company).find(({ id }) => id === 'wolf')
  const roll = (procedure, inputs) => checkOf({ character: wolf, procedure, with: inputs })
  // The SRD's Survival +1, and +4 when tracking by scent.
  expect(roll('d20.track', { surface: 'firm' }).bonus.value).toBe(5)
  expect(() => roll('d20.get-along')).toThrow('only a stat block')
  expect(() => roll('tracking.find')).toThrow('AD&D 2e')
})
