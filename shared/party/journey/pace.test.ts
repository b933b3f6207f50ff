import fc from 'fast-check'
import { expect, test } from 'vitest'
import { member, table } from '../../../tests/support/party'
import { paceOf } from './pace'
import { JOB_IDS, ROUTES, TERRAIN_IDS } from '../../model/party/terms'
import { halt, march } from './time'

const ann = member('Ann', 'fighter', { holds: ['tracking', 'trail-marking'] })
const dwarf = member('Dur', 'fighter', { race: 'dwarf' })
const guide = member('Kae', 'guide', { classes: [{ id: 'ranger', level: 3 }] })
const miles = (play) => paceOf(play.company).miles.value

test('the slowest member and the terrain set the pace', () => {
  const play = table([ann, dwarf], { conditions: { terrain: 'light-forest' } })
  // Movement 6 makes 12 miles, and light forest costs 2 a mile.
  expect(paceOf(play.company)).toMatchObject({ setBy: 'Dur', miles: { value: 6 } })
  play.party.members[1].absent = true
  expect(miles(play)).toBe(12)
  play.party.followers = [{ id: 'ox', name: 'Ox', movement: 4 }]
  expect(paceOf(play.company)).toMatchObject({ setBy: 'Ox', miles: { value: 4 } })
})

test('only the slowest job counts', () => {
  expect(miles(table([ann], { jobs: { Ann: ['trail-marker'] } }))).toBe(16)
  expect(miles(table([ann], { jobs: { Ann: ['tracker'] } }))).toBe(18)
  expect(miles(table([ann], { jobs: { Ann: ['tracker', 'trail-marker', 'trail-hider'] } }))).toBe(12)
})

test('d20: trailblazing wins back a quarter, and foraging halves the rest', () => {
  const play = table([guide], { conditions: { terrain: 'heavy-forest' } })
  expect(miles(play)).toBe(12)
  play.roll('Kae', 'd20.trailblaze', [20])
  expect(miles(play)).toBe(18)
  play.roll('Kae', 'd20.get-along', [1])
  expect(miles(play)).toBe(9)
  play.endDay()
  expect(miles(play)).toBe(12)
})

test('a halt comes out of the march, and a camp covers no ground', () => {
  const play = table([ann])
  play.do(march, 120)
  play.do(halt, 180)
  play.endDay()
  expect(play.journey).toMatchObject({ miles: 16.8, day: 2, clock: 32 * 60 })
  const camp = table([ann], { conditions: { camped: true } })
  camp.endDay()
  expect(camp.journey.miles).toBe(0)
})

test('a night that runs past midnight skips no day', () => {
  const play = table([ann], { food: 5 })
  play.do(halt, 18 * 60)
  expect(play.endDay().title).toBe('Day 1 ended')
  expect(play.journey).toMatchObject({ day: 2, clock: 32 * 60, food: 4 })
})

test('any pace is above zero, and is the sum of its lines', () => {
  const pick = (list) => fc.constantFrom(...list)
  fc.assert(
    fc.property(
      pick([ann, dwarf, guide]),
      pick(TERRAIN_IDS),
      pick(ROUTES),
      fc.subarray([...JOB_IDS]),
      (who, terrain, route, jobs) => {
        const pace = paceOf(
          table([who], { conditions: { terrain, route }, jobs: { [who.id]: jobs } }).company,
        ).miles
        expect(pace.value).toBeGreaterThan(0)
        expect(pace.lines.reduce((sum, { amount }) => sum + amount, 0)).toBe(pace.value)
      },
    ),
  )
})
