// A human with speed 30 walks 24 miles in d20's eight hours: all of it on a highway, half in trackless forest.
import { progressOf, milesOffRoute } from '@shared/model/party/route'
import { surroundingsOf } from '@shared/model/party/surroundings'
import { member, table } from '@tests/support/party'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { partyForPlayers } from '../for-players'
import { dropRoute, findTheWay, setRoute } from './route'
import { setSecrets, setSurrounding } from './surroundings'
import { march } from './time'

const ROAD = { id: 'road', name: 'The King’s Road', miles: 12, terrain: 'plains', way: 'highway' }
const WOOD = { id: 'wood', name: 'The Ashwood', miles: 21, terrain: 'light-forest' }

function onRoute(legs = [ROAD, WOOD]) {
  const play = table([member('Kaela', 'recruit')], { food: 99, water: 99 })
  play.plan = (legs, along = 0) =>
    play.do(({ party }) => setRoute(party, { destination: 'Karrow', legs }, along))
  play.stray = () => play.do(({ party }) => setSecrets(party, { lost: true }))
  play.along = () => progressOf(play.party).along
  play.plan(legs)
  return play
}
const titles = (play) => play.entries.map(({ title }) => title)

describe('a route', () => {
  it('sets the terrain, and a day crosses from one leg to the next at each one’s pace', () => {
    const play = onRoute()
    expect(surroundingsOf(play.party)).toMatchObject({ terrain: 'plains', route: 'highway' })
    play.endDay()
    // Four hours for the road's 12 miles, and four at a mile and a half.
    expect([play.along(), play.journey.miles]).toEqual([18, 18])
    expect(surroundingsOf(play.party)).toMatchObject({ terrain: 'light-forest', route: 'trackless' })
    expect(play.entries.find(({ title }) => title === 'The party reaches The Ashwood').clock).toBe(12 * 60)
  })

  it('is not confused with the way underfoot in the journal', () => {
    const play = onRoute()
    play.do(setSurrounding, 'route', 'trail')
    expect(titles(play)).toContain('Way: trail')
  })

  it('ends in an arrival, once, and the party walks no further', () => {
    const play = onRoute()
    for (let day = 1; day <= 5; day++) play.endDay()
    expect([play.along(), play.journey.miles]).toEqual([33, 33])
    const arrivals = play.entries.filter(({ title }) => title === 'The party arrives at Karrow')
    // 18 miles, 12 more, and the last 3 take two hours of the third day.
    expect(arrivals.map(({ clock }) => clock)).toEqual([(48 + 10) * 60])
  })

  it('cuts a march short at its end', () => {
    const play = onRoute([ROAD])
    expect(play.do(march, 6 * 60).notes[0].text).toBe('12 miles in 4 hours.')
    expect(play.journey.clock).toBe(12 * 60)
  })

  it('lets the GM change the terrain within a leg', () => {
    const play = onRoute([WOOD])
    play.do(setSurrounding, 'terrain', 'jungle')
    play.endDay()
    expect(play.along()).toBe(6)
  })

  it('takes up the march again for the next route, and is as before without one', () => {
    const play = onRoute([ROAD])
    play.endDay()
    play.plan([WOOD])
    play.endDay()
    expect(play.along()).toBe(12)
    play.do(({ party }) => dropRoute(party))
    play.endDay()
    play.endDay()
    expect([progressOf(play.party), play.journey.miles]).toEqual([null, 48])
  })

  it.each([
    [[], 0, 'legs'],
    [[{ ...ROAD, miles: 0 }], 0, 'miles'],
    [[{ ...ROAD, terrain: 'moon' }], 0, 'terrain'],
    [Array(51).fill(ROAD), 0, '50'],
    [[ROAD], 13, 'The route is 12 miles long, so 13 cannot be behind the party.'],
  ])('is refused with its cause (%#)', (legs, along, cause) => {
    const play = onRoute()
    const before = play.party
    expect(() => play.plan(legs, along)).toThrow(cause)
    expect(play.party).toBe(before)
  })
})

describe('a party that is lost', () => {
  it('gains nothing by the day’s miles, and is put back when the GM tells it', () => {
    const play = onRoute([{ ...ROAD, way: 'trackless' }, WOOD])
    play.stray()
    play.endDay()
    // 12 miles at 18 a day, and the last third of the day at 12.
    expect([play.along(), milesOffRoute(play.party)]).toEqual([16, 16])
    play.do(({ party }) => findTheWay(party))
    expect([play.along(), milesOffRoute(play.party), play.party.secrets.milesAstray]).toEqual([0, 0, 16])
    expect(surroundingsOf(play.party).terrain).toBe('plains')
    expect(() => findTheWay(play.party)).toThrow('where it believes')
  })

  it('finds out where it expected to arrive, and has those miles still to go', () => {
    const play = onRoute([WOOD])
    play.stray()
    play.endDay()
    play.endDay()
    // Nine miles bring it to the end in six hours, with 12 astray. Two hours are left of the day.
    expect(titles(play)).toContain('The party finds that it was lost')
    expect(titles(play)).not.toContain('The party arrives at Karrow')
    expect(play.along()).toBe(21 - 12 + 3)
  })

  it('looks the same to players until then, and arrives only when the true miles are walked', () => {
    const legs = fc.array(
      fc.record({
        miles: fc.integer({ min: 1, max: 160 }).map((quarters) => quarters / 4),
        terrain: fc.constantFrom('plains', 'jungle', 'mountains'),
      }),
      { minLength: 1, maxLength: 4 },
    )
    fc.assert(
      fc.property(legs, fc.array(fc.boolean(), { maxLength: 6 }), (plan, lostOn) => {
        const route = plan.map((leg, place) => ({ ...leg, id: `leg-${place}`, name: '' }))
        const [sure, strayed] = [onRoute(route), onRoute(route)]
        for (let day = 0; progressOf(strayed.party).left; day++) {
          if (lostOn[day]) strayed.stray()
          for (const play of [sure, strayed]) play.endDay()
          if (progressOf(sure.party).left)
            expect(partyForPlayers(strayed.party)).toEqual(partyForPlayers(sure.party))
        }
        const length = plan.reduce((total, { miles }) => total + miles, 0)
        expect(strayed.journey.miles - strayed.party.secrets.milesAstray).toBeCloseTo(length)
      }),
      { numRuns: 40 },
    )
  })
})
