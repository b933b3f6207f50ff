import { expect, test } from 'vitest'
import { member, table } from '../../../tests/support/party'
import { march } from '../journey/time'
import { forecastOf, forecasts, playJourney, startOf } from './forecast'
import { otherPlans } from './plans'

function forecast({ party, kept }, miles, count = 10) {
  const start = startOf({ party, characters: kept.state.characters, miles })
  return forecastOf(
    start,
    Array.from({ length: count }, (_, seed) => playJourney(start, seed)),
  )
}
const onAHighway = (more) =>
  table([member('Ann')], { conditions: { route: 'highway', watered: true }, ...more })

test('with nothing left to chance: 120 miles at 24 a day, and three rations are gone on the fourth', () => {
  expect(forecast(onAHighway({ food: 3 }), 120)).toMatchObject({
    arrival: { early: 5, likely: 5, late: 5 },
    whole: { arrived: 1, hungry: 1, thirsty: 0, lost: 0 },
    foodGone: { day: 4, along: 96 },
  })
})

test('half rations make them last', () => {
  const play = onAHighway({ food: 3 })
  play.do((company) => otherPlans(company)[0].event())
  expect(forecast(play, 120)).toMatchObject({ whole: { hungry: 0 }, foodGone: null })
})

test('it knows that today’s march is spent', () => {
  const play = onAHighway({ food: 9 })
  play.do(march, 600)
  expect(forecast(play, 120).arrival.likely).toBe(6)
})

test('a forage roll that has failed is not counted on again today', () => {
  const play = table([member('Kae', 'guide')], { jobs: { Kae: ['forager'] }, conditions: { route: 'trail' } })
  play.roll('Kae', 'd20.get-along', [1])
  expect(forecast(play, 10).whole.hungry).toBe(1)
})

test('each leg has its own pace', () => {
  const legs = [
    { id: 'road', name: '', miles: 48, terrain: 'plains', way: 'highway' },
    { id: 'wood', name: '', miles: 36, terrain: 'light-forest' },
  ]
  const play = table([member('Ann', 'fighter', { holds: ['orienteering'] })], {
    route: { destination: 'Home', legs },
  })
  expect(forecast(play).arrival.likely).toBe(5)
})

test('the chance of getting lost falls within the margin of the exact one', () => {
  // Two days in light woods, at 30% each.
  const { whole, margin } = forecast(
    table([member('Ann')], { conditions: { terrain: 'light-forest' } }),
    24,
    400,
  )
  expect(margin).toBeCloseTo(0.049)
  expect(Math.abs(whole.lost - (1 - 0.7 ** 2))).toBeLessThan(margin)
})

test('a party that the journey would kill never arrives', () => {
  const play = table([member('Kae', 'guide')], { hardship: true, conditions: { route: 'trail' } })
  expect(forecast(play, 1000)).toMatchObject({ arrival: { early: null }, whole: { arrived: 0, thirsty: 1 } })
})

test('the same party gets the same answer', () => {
  const { party, kept } = table([member('Ann')])
  const first = () => {
    for (const answer of forecasts({ party, characters: kept.state.characters, miles: 50 }))
      if (answer) return answer
  }
  expect(first()).toEqual(first())
  expect(() => startOf({ party, characters: [] })).toThrow('Plan a route')
})
