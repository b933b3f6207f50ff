import fc from 'fast-check'
import { expect, test } from 'vitest'
import { member, table } from '../../../tests/support/party'
import { morningOf } from '../../model/party/clock'
import { whenAndWhere } from '../../model/party/surroundings'
import { awardExperience } from '../roster/experience'
import { gapsOf } from '../roster/gaps'
import { endDay, halt, march } from './time'
import { dayInWords } from './today'

const holding = (name, ...holds) => member(name, 'fighter', { holds })
const mule = { id: 'mule', name: 'Mule', animal: true, food: 1, water: 2 }
const guide = member('Kae', 'guide')
const STEPPE = { id: 'survival', specialty: 'Steppe' }

test('finds are shared out, and the rest comes from the packs', () => {
  const play = table([holding('Ann', STEPPE), holding('Bo')], { food: 5, water: 9, followers: [mule] })
  play.roll('Ann', 'survival.provision', [1])
  expect(play.endDay().text).toBe('21.6 miles. Food: 1 found, 3 eaten, 3 left. Water: 4 drunk, 5 left.')
})

test('the longest hungry eat first, and animals last', () => {
  const play = table([holding('Ann'), holding('Bo')], { food: 1, followers: [mule] })
  const hunger = () => [...play.party.members, ...play.party.followers].map(({ hungry = 0 }) => hungry)
  play.endDay()
  expect(hunger()).toEqual([0, 1, 1])
  play.party.journey.food = 1
  play.endDay()
  expect(hunger()).toEqual([1, 0, 2])
})

test('the absent neither eat nor starve', () => {
  const play = table([holding('Ann'), holding('Bo')], { food: 1 })
  play.party.members[0].absent = true
  play.endDay()
  expect(play.party.members.map(({ hungry }) => hungry)).toEqual([undefined, undefined])
})

test('Eating takes a second helping, which covers the next day', () => {
  const play = table([holding('Ann', 'eating')], { food: 2 })
  play.roll('Ann', 'eating.fill', [1])
  expect(play.roll('Ann', 'eating.fill', [1]).refused).toMatch('once a day')
  const days = [1, 2, 3].map(() => (play.endDay(), [play.journey.food, play.party.members[0].hungry]))
  expect(days).toEqual([
    [0, undefined],
    [0, undefined],
    [0, 1],
  ])
})

test('great heat doubles the water, and Heat Protection halves it', () => {
  const play = table([holding('Ann', 'heat-protection'), holding('Bo')], {
    water: 10,
    conditions: { weather: 'great-heat' },
  })
  play.roll('Ann', 'heat-protection.water', [1])
  play.endDay()
  expect(play.journey.water).toBe(7)
})

test('Water Finding keeps the finder alone, once a day, and cures no thirst', () => {
  const play = table([holding('Bo'), holding('Ann', 'water-finding')])
  play.endDay()
  play.roll('Ann', 'water-finding.search', [1])
  expect(play.journey.milesToday).toBe(1.2)
  expect(play.roll('Ann', 'water-finding.search', [1]).refused).toMatch('once a day')
  play.endDay()
  expect(play.party.members.map(({ thirsty }) => thirsty)).toEqual([2, 1])
  expect(play.roll('Ann', 'water-finding.search', [1]).success).toBe(true)
})

test('Survival stops at a failure until the next day, and needs the terrain', () => {
  const play = table([holding('Ann', STEPPE)])
  expect(play.roll('Ann', 'survival.provision', [20]).success).toBe(false)
  expect(play.roll('Ann', 'survival.provision', [1]).refused).toMatch('no second try')
  play.endDay()
  expect(play.roll('Ann', 'survival.provision', [1]).success).toBe(true)
  play.party.journey.conditions.terrain = 'sand-desert'
  expect(play.roll('Ann', 'survival.provision', [1]).refused).toMatch('Survival (desert)')
})

test('Heart Feast’s four hours outlast the end of the day', () => {
  const play = table([holding('Ann', 'heart-feast')])
  play.do(halt, 22 * 60)
  play.roll('Ann', 'heart-feast.eat', [1])
  play.endDay()
  expect(play.roll('Ann', 'heart-feast.eat', [1]).refused).toBeDefined()
  play.do(halt, 2 * 60)
  expect(play.roll('Ann', 'heart-feast.eat', [1]).success).toBe(true)
})

test('a crafter is busy until the days have passed', () => {
  const play = table([holding('Ann', 'crude-weaponsmithing')])
  const spear = () => play.roll('Ann', 'crude-weaponsmithing.make', [2], { with: { weapon: 'spear' } })
  spear()
  expect(spear().refused).toMatch('2 days')
  play.endDay()
  expect(play.endDay().text).toMatch('Ann finished crafting')
  expect(spear().success).toBe(true)
})

test('d20: foraging feeds by its margin, and Small folk need half', () => {
  const play = table([guide, member('Tam', 'guide', { race: 'halfling' })])
  // 6 + 8 is 4 over the DC: the guide and two more.
  play.roll('Kae', 'd20.get-along', [6])
  expect(play.roll('Kae', 'midnight.forage', [6]).refused).toMatch('once a day')
  play.endDay()
  expect(play.journey).toMatchObject({ food: 1.5, water: 1.5 })
})

test('d20: the weather bonus reaches as many as it shelters, for the day', () => {
  const play = table(
    ['Kae', 'Bo', 'Cy'].map((name) => member(name, 'guide')),
    { conditions: { weather: 'snow' } },
  )
  const save = (name) =>
    play.roll(name, 'd20.save', [10], { with: { save: 'fortitude', dc: 15 } }).bonus.value
  play.roll('Kae', 'd20.weather', [8])
  expect(['Kae', 'Bo', 'Cy'].map(save)).toEqual([7, 7, 5])
  play.endDay()
  expect(save('Kae')).toBe(5)
})

test('a day spent lost leads nowhere, and only the GM is told', () => {
  const play = table([holding('Ann')], { conditions: { terrain: 'swamp', weather: 'rain' } })
  // Swamp 60 and rain 10 leave 30 in a hundred.
  expect(play.roll('Ann', 'travel.keep-course', [31], { secret: true })).toMatchObject({
    chance: 0.3,
    success: false,
  })
  expect(play.endDay().gmText).toMatch('lost')
  expect(play.party.secrets).toMatchObject({ milesAstray: 3 })
  expect(table([holding('Ann', 'orienteering')]).roll('Ann', 'travel.keep-course', [100])).toMatchObject({
    success: true,
    rolls: [],
  })
})

test('experience goes to those present, and a multi-class splits it', () => {
  const both = member('Ann', 'fighter', {
    classes: [
      { id: 'fighter', level: 1 },
      { id: 'thief', level: 1, xp: 10 },
    ],
  })
  const play = table([both, holding('Bo'), holding('Cy')])
  play.party.members[2].absent = true
  const { characters } = play.do(awardExperience, 1001, false)
  expect(characters.map(({ classes }) => classes.map(({ xp }) => xp))).toEqual([[250, 260], [4500]])
})

test('rations are neither made nor lost, and nobody starves beside a full share', () => {
  fc.assert(
    fc.property(fc.nat(12), fc.integer({ min: 1, max: 8 }), (food, mouths) => {
      const play = table(
        Array.from({ length: mouths }, (_, place) => holding(`M${place}`)),
        { food },
      )
      play.endDay()
      expect(play.journey.food).toBe(Math.max(0, food - mouths))
      expect(play.party.members.filter(({ hungry }) => hungry)).toHaveLength(Math.max(0, mouths - food))
    }),
  )
})

test('of ten hirelings with nine rations, nine eat before the mule, and the tenth is first next time', () => {
  const porters = { id: 'porters', name: 'Porter', count: 10 }
  const play = table([holding('Ann')], { food: 10, water: 99, followers: [mule, porters] })
  const flagged = () => gapsOf(play.company).flatMap(({ text }) => (text.includes('no food') ? text : []))
  expect(play.endDay().text).toMatch(
    'Food: 10 eaten, 0 left. Hungry: 1 of Porter × 10 (1 day) and Mule (1 day).',
  )
  expect(flagged()).toEqual(['Mule has had no food for 1 day', '1 of Porter × 10 has had no food for 1 day'])
  play.party.journey.food = 2
  play.endDay()
  expect(flagged()).toEqual([
    'Mule has had no food for 2 days',
    '9 of Porter × 10 have had no food for 1 day',
  ])
})

test('two halts of 24 hours are two days, with their meals', () => {
  const play = table([holding('Ann'), holding('Bo')], { food: 9 })
  for (const hours of [24, 24]) play.do(halt, hours * 60)
  expect([whenAndWhere(play.party).split(' · ')[0], dayInWords(play.party)]).toEqual([
    'Day 3, 08:00',
    'Day 3',
  ])
  expect(play.journey).toMatchObject({ food: 5, miles: 0 })
  expect(play.entries.map(({ title }) => title)).toEqual([
    'The party halts',
    'Day 1 ended',
    'The party halts',
    'Day 2 ended',
  ])
})

test('a clock that was stored two days ahead has their meals made up', () => {
  const play = table([holding('Ann')], { journey: { day: 15, clock: morningOf(17), food: 5 } })
  play.endDay()
  expect(play.journey).toMatchObject({ day: 17, clock: morningOf(17), food: 3 })
})

test('however time passes, each morning has had one meal', () => {
  const step = fc.tuple(fc.constantFrom(halt, march, endDay), fc.integer({ min: 1, max: 24 * 60 }))
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const play = table([holding('Ann')], { food: 20 })
      for (const [action, minutes] of steps) play.do(action, minutes)
      const { clock, day, food } = play.journey
      const mornings = Math.floor((clock - 8 * 60) / (24 * 60))
      expect([day, food]).toEqual([1 + mornings, 20 - mornings])
    }),
    { numRuns: 40 },
  )
})
