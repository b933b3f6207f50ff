import { expect, test } from 'vitest'
import { member, table } from '../../../tests/support/party'
import { halt, march } from '../journey/time'
import { circumstancesOf } from '../rolls/circumstances'

const tracker = (name, intuition) =>
  member(name, 'fighter', { holds: ['tracking'], abilities: { intuition } })
const ORCS = { id: 'orcs', name: 'Orcs', madeAt: 480 }
const ON = { trailId: 'orcs' }
const trail = (play) => play.party.trails[0]

test('a trail ages, and is rained on, as the clock moves', () => {
  const play = table([tracker('Ann', 16)], { trails: [{ ...ORCS, creatures: 9 }] })
  play.do(halt, 11 * 60)
  play.party.journey.conditions.weather = 'rain'
  play.do(halt, 90)
  // 16, +4 for nine creatures, −1 for twelve hours, −5 for an hour of rain.
  expect(play.roll('Ann', 'tracking.find', [1], ON).target.value).toBe(14)
})

test('found, followed, one retry, then lost to all', () => {
  const play = table([tracker('Bo', 12), tracker('Ann', 16)], { trails: [ORCS] })
  expect(play.roll('Ann', 'tracking.follow', [1], ON).refused).toMatch('found first')
  expect(play.roll('Ann', 'tracking.find', [17], ON).success).toBe(true)
  const states = [1, 20, 1, 20, 20].map(
    (face) => (play.roll('Ann', 'tracking.follow', [face], ON), trail(play).state),
  )
  expect(states).toEqual(['followed', 'retry', 'followed', 'retry', 'lost'])
  expect(play.journey.clock).toBe(480 + 2 * 60)
  expect(play.roll('Bo', 'tracking.follow', [1], ON).refused).toMatch('lost to all')
})

test('a target below 0 loses the trail to that tracker alone', () => {
  const play = table([tracker('Bo', 9), tracker('Ann', 16)], {
    trails: [{ ...ORCS, surface: 'hard', state: 'found' }],
  })
  play.roll('Bo', 'tracking.follow', [1], ON)
  expect(trail(play)).toMatchObject({ state: 'found', lostTo: ['Bo'] })
  trail(play).surface = 'soft'
  expect(play.roll('Bo', 'tracking.follow', [1], ON).refused).toMatch('lost to Bo')
  expect(play.roll('Ann', 'tracking.follow', [1], ON).target.value).toBe(20)
})

test('one identify for each follow, and no second search', () => {
  const play = table([tracker('Ann', 16)], {
    trails: [
      { ...ORCS, state: 'found' },
      { id: 'elk', name: 'Elk' },
    ],
  })
  play.roll('Ann', 'tracking.follow', [1], ON)
  expect(play.roll('Ann', 'tracking.identify', [1], ON).success).toBe(true)
  expect(play.roll('Ann', 'tracking.identify', [1], ON).refused).toMatch('for each check')
  play.roll('Ann', 'tracking.find', [20], { trailId: 'elk' })
  expect(play.roll('Ann', 'tracking.find', [1], { trailId: 'elk' }).refused).toMatch('circumstances change')
})

test('a marker’s trail grows on the march, and shrinks on the way back', () => {
  const play = table([member('Ann', 'fighter', { holds: ['trail-marking'] })], {
    jobs: { Ann: ['trail-marker'] },
  })
  play.do(march, 300)
  play.endDay()
  expect(play.party.trails).toMatchObject([{ kind: 'marked', miles: 16 }])
  const back = { trailId: trail(play).id }
  play.roll('Ann', 'trail-marking.backtrack', [1, 1, 20], back)
  expect(trail(play).miles).toBe(10)
  expect(play.roll('Ann', 'trail-marking.backtrack', [1], back).refused).toMatch('Only Tracking')
})

test('d20: each success follows a mile, and a retry costs an hour', () => {
  const kae = member('Kae', 'guide', { classes: [{ id: 'ranger', level: 3 }] })
  const play = table([kae], { trails: [ORCS], jobs: { Kae: ['tracker'] }, conditions: { route: 'trail' } })
  for (const face of [20, 20, 1, 20]) play.roll('Kae', 'd20.track', [face], ON)
  // Twelve miles in eight hours is forty minutes a mile.
  expect(play.journey).toMatchObject({ milesToday: 1, clock: 480 + 40 + 60 })
  expect(trail(play)).toMatchObject({ state: 'found', miles: 1 })
})

test('counter-tracking waits on the trail for the pursuers', () => {
  const play = table([member('Kae', 'guide')], { setting: 'midnight' })
  // 10 + 8 is 8 over firm ground's DC of 10.
  play.roll('Kae', 'midnight.counter-track', [10], { secret: true })
  play.endDay()
  const result = play.pursue(trail(play), 5, 14)
  expect(result).toMatchObject({ dc: { value: 15 + 1 + 4 }, bonus: { value: 5 }, success: false })
  expect(play.entries.at(-1).secret).toBe(true)
})

test('the party fills in its numbers', () => {
  const followers = [
    { id: 'a', name: 'Porter', count: 2 },
    { id: 'b', name: 'Mule', animal: true, size: 'large' },
  ]
  const inputs = (play, characterId, procedure) =>
    circumstancesOf(play.company, { characterId, procedure }).filled
  const climber = member('Bo', 'fighter', { holds: [{ id: 'mountaineering', extraSlots: 1 }] })
  const old = table([member('Ann', 'ranger'), climber], { followers })
  expect(inputs(old, 'Ann', 'hunting.stalk')).toMatchObject({ nonproficient: 3 })
  expect(inputs(old, 'Ann', 'climb')).toEqual({ leaderSlots: 2 })
  const night = table([member('Kae', 'guide')], {
    followers,
    conditions: { terrain: 'heavy-forest', light: 'darkness' },
  })
  expect(inputs(night, 'Kae', 'midnight.evade')).toMatchObject({
    terrain: 'dense',
    creatures: 4,
    size: 'large',
    visibility: ['dark'],
  })
  expect(inputs(night, 'Kae', 'd20.trailblaze')).toEqual({ people: 3, pace: 0.5 })
})
