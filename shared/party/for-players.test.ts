import fc from 'fast-check'
import { expect, test } from 'vitest'
import { member, table } from '../../tests/support/party'
import { PROCEDURES } from '../checks/procedures'
import { SURVIVAL_LIST } from '../games/adnd2e/content/survival-proficiencies'
import { partySchema } from '../model/party/party'
import { partyForPlayers } from './for-players'
import { buildsOnASecret } from './rolls/secrets'

const holds = SURVIVAL_LIST.map(({ id, specialty }) => ({ id, ...(specialty && { specialty: 'woodland' }) }))
const ROLLERS = { adnd2e: member('Ann', 'fighter', { holds }), d20: member('Ann', 'guide') }

const start = (system, state) =>
  table([ROLLERS[system]], {
    conditions: { terrain: 'light-forest', weather: 'overcast' },
    jobs: { Ann: ['tracker', 'guide'] },
    trails: [{ id: 'orcs', name: 'Orcs', state, mayIdentify: true, miles: 9, markedBy: 'Ann' }],
    food: 3,
    gmNotes: 'A secret',
  })

const examplesFor = ({ inputs }) =>
  Object.fromEntries(
    Object.entries(inputs).flatMap(([name, { required, example }]) =>
      required && example ? [[name, example]] : [],
    ),
  )

test('players cannot tell how any secret roll went, that day or the next', () => {
  let differing = 0
  for (const procedure of PROCEDURES) {
    for (const state of [undefined, 'followed', 'retry']) {
      // A fire's minutes are d20s too, and players live through those.
      const [low, high] = [1, 20].map((face) => {
        const play = start(procedure.system, state)
        const faces = {
          'foraging.search': [2, 2, face],
          'fire-building.light': [5, 5, face],
          'travel.keep-course': [face * 5],
        }
        const intent = { secret: true, guiding: true, trailId: 'orcs', with: examplesFor(procedure) }
        const { success } = play.roll('Ann', procedure.id, faces[procedure.id] ?? [face], intent)
        const seen = [partyForPlayers(play.party), play.endDay().text, partyForPlayers(play.party)]
        return { success, seen }
      })
      expect(low.seen, procedure.id).toEqual(high.seen)
      if (low.success !== high.success) differing++
    }
  }
  expect(differing).toBeGreaterThan(100)
})

test('a secret find counts once it is revealed, and its limit holds meanwhile', () => {
  const play = start('adnd2e')
  play.roll('Ann', 'survival.provision', [1], { secret: true })
  play.roll('Ann', 'survival.provision', [20], { secret: true })
  expect(play.roll('Ann', 'survival.provision', [1]).refused).toMatch('no second try')
  play.reveal(play.entries[0])
  play.endDay()
  expect(play.journey.food).toBe(3)
})

test('a second roll on a trail does not give the secret first one away', () => {
  const follow = { characterId: 'Ann', procedure: 'tracking.follow', trailId: 'orcs' }
  const [kept, dropped] = [1, 20].map((face) => {
    const play = start('adnd2e', 'found')
    expect(buildsOnASecret(play.company, follow)).toBe(false)
    play.roll('Ann', follow.procedure, [face], { trailId: 'orcs', secret: true })
    expect(buildsOnASecret(play.company, follow)).toBe(true)
    play.reveal(play.entries[0])
    expect(buildsOnASecret(play.company, follow)).toBe(false)
    play.kept.undo()
    play.roll('Ann', follow.procedure, [1], { trailId: 'orcs', secret: true })
    return partyForPlayers(play.party)
  })
  expect(kept).toEqual(dropped)
})

test('any run of rolls and days leaves a party that can be saved and opened', () => {
  const step = fc.record({
    procedure: fc.constantFrom(...PROCEDURES),
    face: fc.integer({ min: 1, max: 20 }),
    secret: fc.boolean(),
    ends: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.constantFrom('adnd2e', 'd20'), fc.array(step, { maxLength: 25 }), (system, steps) => {
      const play = start(system)
      for (const { procedure, face, secret, ends } of steps) {
        const [before, copy] = [play.party, structuredClone(play.party)]
        play.roll('Ann', procedure.id, [face], { secret, trailId: 'orcs', with: examplesFor(procedure) })
        if (ends) play.endDay()
        expect(before).toEqual(copy)
        expect(partySchema.parse(JSON.parse(JSON.stringify(play.party)))).toStrictEqual(
          JSON.parse(JSON.stringify(play.party)),
        )
      }
    }),
    { numRuns: 30 },
  )
})
