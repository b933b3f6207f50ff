import fc from 'fast-check'
import { expect, test } from 'vitest'
import { member, table } from '../../../tests/support/party'
import { facesOf } from '../../core/dice'
import { march } from '../journey/time'
import { forecastFiguresOf } from './figures'
import { forecastOf } from './forecast'

const packs = (have, need = 1, searches = []) => ({ have, need, searches })
const figures = (change) => ({
  miles: 30,
  dailyMiles: [[10, 1]],
  lost: 0,
  noticed: 0,
  food: packs(9),
  water: packs(9),
  ...change,
})

test('with nothing left to chance, the packs last or they do not', () => {
  const { days, whole } = forecastOf(figures({ food: packs(3), water: packs(2.5), noticed: 0.5 }))
  expect(days.map(({ water }) => water)).toEqual([1, 1, 0])
  expect(whole).toEqual({ food: 1, water: 0, lost: 0, noticed: 0.875 })
})

test('days spent lost stretch the journey', () => {
  const { whole } = forecastOf(figures({ miles: 10, lost: 0.5, food: packs(2) }))
  expect(whole.food).toBeCloseTo(0.75, 6)
  expect(whole.lost).toBeCloseTo(0.5, 6)
})

test('a journey that never ends says so', () => {
  expect(forecastOf(figures({ lost: 1 })).whole).toBeNull()
  expect(forecastOf(figures({ dailyMiles: [[0, 1]] })).whole).toBeNull()
})

test('the chance that food lasts matches a walk through every outcome', () => {
  const search = fc.tuple(fc.nat(4), fc.nat(20)).map(([found, faces]) => [
    [found, faces / 20],
    [0, 1 - faces / 20],
  ])
  fc.assert(
    fc.property(fc.nat(6), fc.constantFrom(1, 1.5, 3), search, search, (have, need, first, second) => {
      const lasts = (stock, days) =>
        stock < 0
          ? 0
          : !days
            ? 1
            : first
                .flatMap(([a, p]) => second.map(([b, q]) => p * q * lasts(stock + a + b - need, days - 1)))
                .reduce((x, y) => x + y)
      expect(
        forecastOf(figures({ miles: 40, food: packs(have, need, [first, second]) })).whole.food,
      ).toBeCloseTo(lasts(have, 4), 8)
    }),
  )
})

test('the forecast agrees with playing a day out on every face of the die', () => {
  const porters = [{ id: 'porters', name: 'Porter', count: 4 }]
  const start = () =>
    table([member('Kae', 'guide')], {
      food: 1,
      followers: porters,
      jobs: { Kae: ['forager'] },
      conditions: { route: 'trail' },
    })
  const fed = facesOf(20).filter((face) => {
    const play = start()
    play.roll('Kae', 'd20.get-along', [face])
    return !play.endDay().text.includes('Hungry')
  })
  // Four more rations take a result of 16, which is an 8 on the die.
  expect(fed).toHaveLength(13)
  expect(forecastOf(forecastFiguresOf(start().company, 12, 0).figures).whole.food).toBeCloseTo(13 / 20, 8)
})

test('MIDNIGHT: the guide’s odds come from the checks themselves', () => {
  const { company } = table([member('Kae', 'guide')], {
    setting: 'midnight',
    conditions: { terrain: 'light-forest' },
  })
  const { lost, noticed } = forecastFiguresOf(company, 50, 2).figures
  // At +8, DC 18 takes a 10 and DC 15 a 7.
  expect(lost).toBeCloseTo(0.45)
  expect(noticed).toBeCloseTo(1 - 0.7 ** 2)
})

const outlook = (play, miles) => forecastOf(forecastFiguresOf(play.company, miles, 0).figures)

test('a forage roll that has failed is not counted on again today', () => {
  const play = table([member('Kae', 'guide')], { jobs: { Kae: ['forager'] }, conditions: { route: 'trail' } })
  // At +8, only a 1 misses DC 10.
  expect(outlook(play, 5).whole.food).toBeCloseTo(0.95)
  play.roll('Kae', 'd20.get-along', [1])
  expect(outlook(play, 5).whole.food).toBe(0)
})

test('after today’s march, 120 miles at 24 a day take tonight’s meal and five more', () => {
  const followers = [{ id: 'porters', name: 'Porter', count: 5 }]
  const lasts = (food) => {
    const play = table([member('Ann')], { food, followers, conditions: { route: 'highway' } })
    play.do(march, 10 * 60)
    return outlook(play, 120).whole.food
  }
  expect([30, 35, 36].map(lasts)).toEqual([0, 0, 1])
})

test('darkness is today’s alone', () => {
  const { days } = outlook(table([member('Ann')], { conditions: { light: 'darkness' } }), 100)
  // Level country is 10 in a hundred, and the dark 70 more.
  expect(days[0].lost).toBeCloseTo(0.8)
  expect(days[1].lost).toBeCloseTo(1 - 0.2 * 0.9)
})
