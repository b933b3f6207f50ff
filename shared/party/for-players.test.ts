import fc from 'fast-check'
import { expect, test } from 'vitest'
import { member, table } from '../../tests/support/party'
import { PROCEDURES } from '../checks/procedures'
import { forPlayers, fullParty } from '../files/copies'
import { SURVIVAL_LIST } from '../games/adnd2e/content/survival-proficiencies'
import { partySchema } from '../model/party/party'
import { partyForPlayers } from './for-players'
import { march } from './journey/time'
import { buildsOnASecret } from './rolls/secrets'
import { jobOf } from './roster/jobs'
import { putTrail, rollsOn } from './trails/trails'

const holds = SURVIVAL_LIST.map(({ id, specialty }) => ({ id, ...(specialty && { specialty: 'woodland' }) }))
const ROLLERS = { adnd2e: member('Ann', 'fighter', { holds }), d20: member('Ann', 'guide') }

const start = (system, state) =>
  table([ROLLERS[system]], {
    conditions: { terrain: 'light-forest', weather: 'overcast' },
    jobs: { Ann: ['tracker', 'guide', 'forager', 'hunter'] },
    trails: [{ id: 'orcs', name: 'Orcs', state, mayIdentify: true, miles: 9, markedBy: 'Ann' }],
    food: 3,
    gmNotes: 'A secret',
    ...(system === 'd20' && { setting: 'midnight' }),
  })

/** The copy for players, with its entries' ids numbered afresh: in the window they are random. */
function playersCopy(play) {
  const copy = forPlayers(fullParty(play.party, play.kept.state.characters, play.entries))
  const ids = (copy.journal ?? []).map(({ id }) => id)
  return JSON.stringify(copy, null, 1).replace(/entry \d+/g, (id) => `entry ${ids.indexOf(id)}`)
}

/** Rolls in the panel. Only checks are lucky or not: players live through the other dice, such as the hours of a search. */
function rollWith(play, lucky, { procedure, ...intent }, secret) {
  const panel = play.open('Ann', procedure, intent)
  if (secret) panel.act('secret', { secret })
  for (let view = panel.view; view.result && view.phase.name !== 'logged'; view = panel.view) {
    const { chance = null, target, sides } = view.result.needs ?? {}
    const wins = lucky || !view.secret
    const refused = panel.type(chance === null ? 2 : wins === Boolean(target) ? 1 : sides)
    if (refused) throw new Error(refused)
  }
  return panel.view.entry?.check.success
}

test('players cannot tell how any secret roll went, that day or the next', () => {
  let differing = 0
  for (const procedure of PROCEDURES) {
    for (const state of [undefined, 'followed', 'retry']) {
      const [lucky, unlucky] = [true, false].map((luck) => {
        const play = start(procedure.system, state)
        const success = rollWith(
          play,
          luck,
          { procedure: procedure.id, guiding: true, trailId: 'orcs' },
          true,
        )
        return { success, seen: [playersCopy(play), (play.endDay(), playersCopy(play))] }
      })
      expect(lucky.seen, procedure.id).toEqual(unlucky.seen)
      if (lucky.success !== unlucky.success) differing++
    }
  }
  expect(differing).toBeGreaterThan(100)
})

/** What the GM presses. Each does what its button would at that moment, or nothing if there is no such button. */
const BUTTONS = {
  job(play, luck, secret, [job, place]) {
    const roll = jobOf(play.company, job)?.rolls[place]
    if (roll) rollWith(play, luck, roll, secret)
  },
  trail(play, luck, secret, place) {
    const roll = rollsOn(play.company, play.party.trails[0])[place]
    if (roll) rollWith(play, luck, { procedure: roll.procedure, trailId: 'orcs' }, secret)
  },
  feast: (play, luck, secret) => rollWith(play, luck, { procedure: 'heart-feast.eat' }, secret),
  searchAgain(play) {
    const [trail] = play.party.trails
    if (trail.state === 'missed')
      play.do(({ party }) => putTrail(party, { ...trail, state: 'unfound' }, 'open'))
  },
  pursuers(play, luck) {
    const trail = play.party.trails.findLast(({ kind, state }) => kind === 'own' && state !== 'lost')
    if (trail) play.pursue(trail, 10, luck ? 1 : 20)
  },
  march: (play) => play.do(march, 60),
  endDay: (play) => play.endDay(),
}

/** Once with every secret check passed, and once with only those of the presses marked `alwaysLucky`. */
function playedBothWays(system, presses, state, alwaysLucky = []) {
  return [true, false].map((lucky) => {
    const play = start(system, state)
    const seen = presses.map(
      ([button, secret, which], place) => (
        BUTTONS[button](play, lucky || alwaysLucky.includes(place), secret, which),
        playersCopy(play)
      ),
    )
    return { seen, lines: play.entries.length }
  })
}

test.each([
  ['Follow, after a secret Find', ['job', true, ['tracker', 0]], ['job', false, ['tracker', 0]]],
  ['Find water, after a secret Find food', ['job', true, ['forager', 0]], ['job', false, ['forager', 1]]],
  ['the attack, after a secret stalk', ['job', true, ['hunter', 0]], ['job', false, ['hunter', 1]]],
])('the next line does not tell: %s', (_, ...presses) => {
  const [lucky, unlucky] = playedBothWays('adnd2e', presses)
  expect([lucky.lines, unlucky.lines]).toEqual([2, 1])
  expect(lucky.seen).toEqual(unlucky.seen)
})

test('whatever the GM presses, players see the same whether the secret checks pass or fail', () => {
  const job = fc.tuple(
    fc.constantFrom('guide', 'forager', 'hunter', 'tracker', 'trailblazer', 'trail-hider'),
    fc.constantFrom(0, 0, 1, 1, 2),
  )
  const press = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(fc.constant('job'), fc.boolean(), job) },
    { weight: 3, arbitrary: fc.tuple(fc.constant('trail'), fc.boolean(), fc.constant(0)) },
    {
      weight: 3,
      arbitrary: fc.tuple(
        fc.constantFrom('feast', 'searchAgain', 'pursuers', 'march', 'endDay'),
        fc.boolean(),
      ),
    },
  )
  let parted = 0
  fc.assert(
    fc.property(
      fc.constantFrom('adnd2e', 'adnd2e', 'd20'),
      fc.constantFrom(undefined, 'found'),
      fc.array(press, { minLength: 6, maxLength: 14 }),
      fc.array(fc.nat(13), { maxLength: 4 }),
      (system, state, presses, alwaysLucky) => {
        const [lucky, unlucky] = playedBothWays(system, presses, state, alwaysLucky)
        expect(lucky.seen).toEqual(unlucky.seen)
        if (lucky.lines !== unlucky.lines) parted++
      },
    ),
  )
  // In these the GM made other rolls, because of how the secret ones went.
  expect(parted).toBeGreaterThan(10)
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
        play.roll('Ann', procedure.id, [face], { secret, trailId: 'orcs' })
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
