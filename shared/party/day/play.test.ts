import fc from 'fast-check'
import { expect, test } from 'vitest'
import { kit, member, table } from '../../../tests/support/party'
import { forPlayers, fullParty } from '../../files/copies'
import { sheetOf } from '../../games'
import { timeOf } from '../../model/party/clock'
import { SUPPLIES } from '../../model/party/supplies'
import { endFight } from '../encounters/fight'
import { setRoute } from '../journey/route'
import { stockOf } from '../packs/stores'
import { sampleParty } from '../samples'
import { ownRollsOf } from './jobs'
import { acceptDay, playDay, travelOn } from './play'

const STEPPE = { id: 'survival', specialty: 'Steppe' }
const states = ({ rows }) => Object.fromEntries(rows.map(({ title, state }) => [title, state]))
const ROUTE = {
  destination: 'Home',
  legs: [
    { id: 'road', name: 'The road', miles: 36, terrain: 'plains', way: 'highway', watered: true },
    { id: 'wood', name: 'The wood', miles: 30, terrain: 'light-forest', watered: true },
  ],
}
const onTheRoad = (characters, more) => {
  const play = table(characters, {
    hardship: true,
    route: ROUTE,
    food: 10,
    conditions: { route: 'highway', watered: true },
    ...more,
  })
  play.party.journey.leg = 'road'
  return play
}

test('a day is not accepted while a die is due, and a face that the die lacks says so', () => {
  const { company } = table([member('Ann')], { food: 1 })
  const played = playDay(company, {
    id: 'x',
    seed: 1,
    rolled: 'all',
    faces: { 'Keep the course Ann': [101] },
  })
  expect(played.rows[0].fault).toBe('A d100 has no face 101.')
  expect(() => acceptDay(company, played)).toThrow('still to be rolled')
})

test('a job that was rolled by hand is not rolled again, and one that cannot be is skipped', () => {
  const play = table([member('Ann', 'fighter', { holds: [STEPPE] })], { jobs: { Ann: ['forager'] } })
  play.roll('Ann', 'survival.provision', [20])
  expect(states(play.preview())).toMatchObject({
    'Keep the course': 'rolled',
    'Find food': 'done',
    'Find water': 'skipped',
  })
})

test('the hunt: two hours of the march, an arrow, and four rations', () => {
  const gear = kit('adnd2e', 'long-bow', ['flight-arrow', 5])
  const play = table([member('Ann', 'fighter', { holds: ['hunting'], gear })], { jobs: { Ann: ['hunter'] } })
  play.day()
  expect(play.journey).toMatchObject({ miles: 19.2, food: 3 })
  expect(play.who('Ann').character.gear[1].quantity).toBe(4)
})

test('a roll on a member’s own sheet counts once, in place of the day’s', () => {
  const play = table([member('Kae', 'guide')], { jobs: { Kae: ['forager'] } })
  const check = {
    procedure: 'd20.get-along',
    with: {},
    target: null,
    bonus: null,
    dc: null,
    rolls: [],
    success: true,
    facts: { fed: 3 },
  }
  const log = [5, 6].map((at) => ({
    id: `own ${at}`,
    at,
    characterId: 'Kae',
    title: 'Forage',
    text: 'Food for 3.',
    check,
  }))
  const ownRolls = () => ownRollsOf(play.company, play.entries, () => log)
  play.kept.time = 10
  const { rows } = play.day({}, { ownRolls: ownRolls() })
  expect(rows.filter(({ kind }) => kind === 'work').map(({ state }) => state)).toEqual([
    'rolled',
    'skipped',
    'done',
  ])
  expect([play.journey.food, ownRolls()]).toEqual([2, []])
})

test('an encounter stops the day at its hour, and the rest is rolled afterwards with nothing done twice', () => {
  const play = onTheRoad([member('Ann', 'fighter', { holds: ['fishing'] })], { food: 4 })
  // The plain is checked at 09:00, 16:00 and midnight.
  const first = play.day({ 'Encounters by day': [2, 1] })
  expect([first.ended, timeOf(play.journey.clock), play.journey.milesToday, play.journey.food]).toEqual([
    false,
    '16:00',
    19.2,
    4,
  ])
  expect(states(play.preview())['Encounters by night']).toBe('skipped')
  play.do(endFight)
  const second = play.day()
  expect(second.rows.filter(({ kind }) => kind === 'encounter').map(({ title }) => title)).toEqual([
    'Encounters by night',
  ])
  expect(play.journey).toMatchObject({ day: 2, miles: 24, food: 5 })
})

test('at night those off watch are surprised, and a hidden camp lets all but animals pass', () => {
  const tables = [{ id: 't', name: 'Road', text: 'Bandit\nWolf' }]
  const party = () =>
    onTheRoad([member('Ann'), member('Bo', 'fighter', { holds: ['camouflage'] })], { encounters: { tables } })
  const night = (face) => party().preview({ 'Encounters by night': [1], 'What they meet': [face, 10] })
  expect(night(1).ended).toBe(true)
  expect(night(2).company.party.encounters.fight.members).toEqual([
    { id: 'Ann', surprised: true },
    { id: 'Bo' },
  ])
})

test('MIDNIGHT: being noticed brings a patrol', () => {
  const play = table([member('Kae', 'guide')], { setting: 'midnight', conditions: { route: 'trail' } })
  play.day({ 'Evade patrols': [1] })
  expect([play.party.encounters.fight.name, play.party.secrets.noticed]).toEqual(['Orc × 2', undefined])
})

test('Travel on takes the quiet days as one step, and leaves the day of arrival to be seen', () => {
  const play = onTheRoad([member('Ann', 'fighter', { holds: ['orienteering'] })], {
    encounters: { checked: false },
  })
  // 24 of road; 12 of road and 6 of wood; 12; and the last 12.
  const { event, days, why, pending } = travelOn(play.company, { id: 'on', seed: 1, rolled: 'all' })
  expect([days, why, pending]).toEqual([3, 'The party arrives', true])
  play.do(() => event)
  expect([play.journey.miles, play.journey.food, play.kept.steps()]).toEqual([54, 7, 1])
  expect(new Set(play.entries.map(({ id }) => id)).size).toBe(play.entries.length)
})

test('Travel on applies no harm', () => {
  const play = onTheRoad([member('Ann', 'fighter', { abilities: { health: 3, fitness: 3 } })], {
    encounters: { checked: false },
  })
  play.party.journey.conditions.byDay = -10
  expect(travelOn(play.company, { id: 'on', seed: 1, rolled: 'all' })).toMatchObject({
    event: null,
    why: 'Ann suffers from the cold by day',
  })
})

function along(characters, legs, more = {}) {
  const play = table(characters, { hardship: true, food: 10, ...more })
  const route = {
    destination: 'Home',
    legs: legs.map(([miles, terrain, way, watered], n) => ({
      id: `leg ${n}`,
      name: '',
      miles,
      terrain,
      way,
      watered,
    })),
  }
  play.do(({ party }) => setRoute(party, route, 0))
  return play
}

test('a party that arrives is out of the weather and the wild', () => {
  // 8 miles at 32 a day are two hours.
  const play = along([member('Kae', 'guide', { skills: [] })], [[8, 'plains', 'highway', true]], {
    conditions: { byDay: 25, byNight: 10 },
  })
  const risks = () =>
    play.day({ 'Face the weather': [1] }).rows.filter(({ harms, kind }) => harms || kind === 'encounter')
  expect(risks().map(({ detail }) => detail)).toEqual(['Feels 25 °F. 2 saves from DC 15'])
  expect(risks()).toEqual([])
})

test('a day that leaves the road is checked by the country that it enters, and only its miles there can be lost', () => {
  const play = along(
    [member('Ann')],
    [
      [12, 'plains', 'highway', true],
      [50, 'swamp', 'trackless', true],
    ],
  )
  const { rows } = play.day({ 'Keep the course': [41] })
  // The swamp's 60% of getting lost, and its 4 in 10 from 13:00. Five hours of it are a mile and a half.
  const targets = (title) =>
    rows.find((row) => row.title === title).thrown.map(({ step }) => step.test.target.value)
  expect([targets('Keep the course'), targets('Encounters by day'), play.party.secrets.offRoute]).toEqual([
    [40],
    [1, 4],
    1.5,
  ])
})

test('the skins are filled on leaving the last water', () => {
  const play = along(
    [member('Ann', 'fighter', { gear: kit('adnd2e', ['waterskin', 3]) })],
    [
      [22, 'plains', 'highway', true],
      [50, 'sand-desert', 'highway'],
    ],
  )
  play.day()
  expect([stockOf(play.company, 'water').value, play.party.members[0].thirsty]).toEqual([2, undefined])
})

test('the dying are bound and carried, and with nobody up the mule goes nowhere', () => {
  const dying = member('Kae', 'guide', { hitPoints: { max: 10, damage: 15 } })
  const play = table([dying, member('Bo', 'guide')])
  play.day()
  expect(play.health('Kae')).toMatchObject({ current: -2, state: 'stable' })
  const alone = table([dying], { followers: [{ id: 'mule', name: 'Mule', movement: 30 }] })
  expect(travelOn(alone.company, { id: 'on', seed: 1, rolled: 'all' })).toMatchObject({
    days: 0,
    why: 'The party makes no headway',
  })
})

test('a roll from before the party was formed is nothing to it', () => {
  const play = table([member('Kae', 'guide')], { formedAt: 5 })
  const log = [4, 6].map((at) => ({ at, check: { procedure: 'd20.get-along' } }))
  expect(ownRollsOf(play.company, [{ at: 7, title: 'Hardship is on' }], () => log)).toEqual([log[1]])
})

function sample(system, change) {
  let ids = 0
  const { party, characters } = sampleParty(system, () => `id-${++ids}`)
  const rations = kit(
    system,
    system === 'd20' ? ['trail-rations', 5] : 'iron-rations',
    system === 'd20' ? ['waterskin', 3] : ['water', 2],
  )
  const stocked = characters.map((each, place) => ({
    ...each,
    gear: [...each.gear, ...rations.map((item, n) => ({ ...item, uid: `r${place}${n}` }))],
  }))
  return table(stocked, {
    ...party,
    id: 'party',
    journey: {
      ...party.journey,
      ...change,
      conditions: { ...party.journey.conditions, ...change.conditions },
    },
  })
}

const journeys = fc.record({
  system: fc.constantFrom('adnd2e', 'd20'),
  seed: fc.nat(),
  season: fc.constantFrom('summer', 'winter'),
  food: fc.nat(8),
  water: fc.nat(8),
  halved: fc.subarray(['food', 'water']),
  forcedHours: fc.constantFrom(0, 0, 2),
})
const started = ({ system, season, seed, ...journey }) =>
  sample(system, { ...journey, conditions: { season } })

test('over any run of days: supplies are conserved, sheets stay true, and Undo goes back a day at a time', () => {
  fc.assert(
    fc.property(journeys, (journey) => {
      const play = started(journey)
      const states = []
      for (let turn = 0; turn < 5 && play.company.present.length; turn++) {
        if (play.party.encounters?.fight) play.do(endFight)
        const before = play.company
        states.push([play.kept.steps(), play.kept.state])
        const played = playDay(before, { id: `turn ${turn}`, seed: journey.seed + turn, rolled: 'all' })
        play.do(acceptDay, played)

        for (const { character, sheet } of played.company.everyone) {
          const { hitPoints, movement, ac, load, weight, spellcasting } = sheetOf(character, before.rules)
          expect(sheet).toMatchObject({
            hitPoints,
            movement: { value: movement.value },
            ac: { value: ac.value },
            load,
            spellcasting,
          })
          expect(sheet.weight.value).toBeCloseTo(weight.value)
        }
        if (play.company.present.length < before.present.length) continue
        const { text } = played.notes.findLast(({ card }) => card)
        for (const supply of SUPPLIES) {
          const [was, is] = [before, play.company].map((company) => stockOf(company, supply).value)
          const [, found = 0, taken = 0] =
            new RegExp(`${supply}: (?:([\\d.]+) found, )?([\\d.]+) `, 'i').exec(text) ?? []
          if (supply === 'water' && play.party.journey.conditions.watered) continue
          // Finds that there is no room for are the only loss.
          expect(is).toBeLessThanOrEqual(was + Number(found) - Number(taken) + 1e-6)
          expect(is).toBeGreaterThanOrEqual(Math.min(was, was + Number(found) - Number(taken)) - 1e-6)
        }
      }
      for (const [steps, state] of states.reverse()) {
        while (play.kept.steps() > steps) play.kept.undo()
        expect(play.kept.state).toBe(state)
      }
    }),
    { numRuns: 15 },
  )
})

test('players see the same days whether the party keeps its course and hides its trail or not', () => {
  const secret = ['Keep the course', 'Find the way again', 'Counter-track', 'Hide the camp']
  let parted = 0
  fc.assert(
    fc.property(
      journeys,
      fc.array(fc.subarray(secret), { minLength: 2, maxLength: 2 }),
      (journey, failures) => {
        const [lucky, unlucky] = [false, true].map((fails) => {
          const play = started(journey)
          Object.assign(play.party.journey.conditions, { weather: 'overcast', season: undefined })
          play.party.encounters = { tables: [{ id: 't', name: `Table ${fails}`, text: 'Wolf' }] }
          const worst = [journey.system === 'd20' ? 1 : 100]
          const seen = failures.map((titles) => {
            play.day(Object.fromEntries(fails ? titles.map((title) => [title, worst]) : []))
            return JSON.stringify(
              forPlayers(fullParty(play.party, play.kept.state.characters, play.entries)),
            ).replace(/entry \d+/g, '')
          })
          return { seen, astray: play.party.secrets.milesAstray }
        })
        expect(unlucky.seen).toEqual(lucky.seen)
        if (lucky.astray !== unlucky.astray) parted++
      },
    ),
    { numRuns: 12 },
  )
  expect(parted).toBeGreaterThan(3)
})
