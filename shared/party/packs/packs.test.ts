import fc from 'fast-check'
import { expect, test } from 'vitest'
import { kit, member, table } from '../../../tests/support/party'
import { answer } from '../../core/answer'
import { sum } from '../../core/explained'
import { partyForPlayers } from '../for-players'
import { paceOf } from '../journey/pace'
import { setServedLast } from '../journey/supplies'
import { changeHitPoints, readChange } from '../roster/wounds'
import { awardExperience } from '../roster/experience'
import { loadOf } from './load'
import { addToStash, coinsOf, gearOf, giveCoins, giveItem, setPurse, splitPurse } from './stash'
import { refill, stockOf } from './stores'

const carrying = (name, ...items) => member(name, 'fighter', { gear: kit('adnd2e', ...items) })
const counts = (play, name) =>
  play.who(name).character.gear.map(({ id, quantity = 1 }) => `${id} ${quantity}`)

test('a week’s rations on one sheet feed everyone, after what is held in common, and the sheet gets lighter', () => {
  const play = table([carrying('Ann', 'iron-rations'), carrying('Bo'), carrying('Cy')], { food: 1 })
  const pounds = play.who('Ann').sheet.weight.value
  play.endDay()
  expect(play.party.members.map(({ hungry }) => hungry)).toEqual([undefined, undefined, undefined])
  expect([counts(play, 'Ann'), play.journey.food]).toEqual([['iron-rations 0', 'ration 5'], 0])
  expect(play.who('Ann').sheet.weight.value).toBe(pounds - 2)
})

test('an absent member’s rations stay theirs', () => {
  const play = table([carrying('Ann', ['ration', 3]), carrying('Bo')])
  play.party.members[0].absent = true
  play.endDay()
  expect([counts(play, 'Ann'), play.party.members[1].hungry]).toEqual([['ration 3'], 1])
})

test('the dead still have their rations', () => {
  const play = table([{ ...carrying('Ann', ['ration', 3]), conditions: [{ id: 'dead' }] }, carrying('Bo')])
  play.endDay()
  expect([counts(play, 'Ann'), play.party.members[1].hungry]).toEqual([['ration 2'], undefined])
})

test.each([
  ['Rations', 1],
  ['Rations (5 days)', 5],
  ['Trail rations x10', 10],
  ['Iron rations (2 weeks)', 14],
])('“%s” is %d days of food', (name, days) => {
  const play = table([member('Ann', 'fighter', { gear: [{ name }] })])
  play.endDay()
  expect([stockOf(play.company, 'food').value, play.party.members[0].hungry]).toEqual([days - 1, undefined])
})

test('fodder feeds the animals, and whoever is put last goes short', () => {
  const mule = { id: 'mule', name: 'Mule', animal: true }
  const play = table([carrying('Ann', 'fodder'), carrying('Bo')], { food: 4, followers: [mule] })
  play.endDay()
  play.do(({ party }) => setServedLast(party, play.who('Ann'), true))
  play.endDay()
  expect([...play.party.members, ...play.party.followers].map(({ hungry = 0 }) => hungry)).toEqual([1, 0, 0])
})

test('a refill fills every skin and the common vessels, and a second finds no room', () => {
  const play = table([member('Kae', 'guide', { gear: kit('d20', ['waterskin', 4]) })], { water: 0.5 })
  play.endDay()
  play.endDay()
  expect([counts(play, 'Kae'), stockOf(play.company, 'water').value]).toEqual([
    ['waterskin 1', 'empty-waterskin 3'],
    0.5,
  ])
  play.do(refill)
  expect([counts(play, 'Kae'), stockOf(play.company, 'water').value]).toEqual([['waterskin 4'], 2.5])
  expect(() => refill(play.company)).toThrow('Nothing has room')
})

test('what no animal carries weighs on the members', () => {
  // Strength 15 carries 66 lb lightly. Ten gallons are 80.
  const alone = table([member('Kae', 'guide', { classes: [{ id: 'fighter', level: 1 }] })], {
    water: 10,
    hardship: true,
    conditions: { route: 'highway' },
  })
  expect(paceOf(alone.company).miles.value).toBe(16)
  alone.party.followers = [{ id: 'mule', name: 'Mule', creature: 'mule', animal: true }]
  expect([paceOf(alone.company).miles.value, loadOf(alone.company)]).toMatchObject([
    24,
    { room: 230, over: 0 },
  ])
})

test('the purse is split coin by coin, and each share reaches a log', () => {
  const play = table(['Ann', 'Bo', 'Cy'].map((name) => member(name)))
  play.do(({ party }) => setPurse(party, { gp: 100, sp: 2 }))
  play.do(splitPurse)
  expect([play.who('Bo').character.coins, play.party.stash.coins]).toEqual([{ gp: 33 }, { gp: 1, sp: 2 }])
  play.do(awardExperience, 300, false)
  const log = play.entries.filter(({ characterId, partyId }) => characterId === 'Bo' && !partyId)
  expect(log.map(({ text }) => text)).toEqual(['33 gp.', '100 XP.'])
  expect(() => splitPurse(play.company)).toThrow('too few coins')
})

test('an item keeps its secret and its adjustment through the stash, and players see no secret there', () => {
  const [sword] = kit('adnd2e', ['spear', 0, { uid: 's', worn: true, secret: { note: 'Cursed' } }])
  const adjustments = [{ on: 'item.s.damage', amount: 1, reason: 'Sharp' }]
  const play = table([{ ...member('Ann'), gear: [sword], adjustments }, member('Bo')])
  play.do(giveItem, play.who('Ann'), undefined, 's', 1, 't')
  expect(JSON.stringify([partyForPlayers(play.party), play.entries])).not.toMatch('Cursed')
  play.do(giveItem, undefined, play.who('Bo'), 't', 1, 'u')
  expect(play.who('Bo').character).toMatchObject({
    gear: [{ secret: { note: 'Cursed' } }],
    adjustments: [{ on: 'item.u.damage' }],
  })
  expect([
    play.who('Ann').character.adjustments,
    play.who('Ann').character.gear,
    play.party.secrets.items,
  ]).toEqual([[], [], {}])
})

test('however things change hands, no coin and no item is made or lost', () => {
  const place = fc.nat(3)
  const step = fc.tuple(
    fc.constantFrom('item', 'coins', 'split', 'undo'),
    place,
    place,
    fc.nat(9),
    fc.nat(12),
  )
  let moved = 0
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const play = table([
        { ...carrying('Ann', ['ration', 6], 'spear'), coins: { gp: 9 } },
        carrying('Bo', 'bedroll'),
        member('Cy'),
      ])
      play.do(addToStash, 'Dagger +1', 3, 'loot')
      play.do(({ party }) => setPurse(party, { gp: 20, sp: 7 }))
      const holders = () => [...play.company.present, undefined]
      const total = () => {
        const gear = holders().flatMap((each) => gearOf(play.company, each))
        const named = (name) =>
          sum(gear.filter((item) => item.name.startsWith(name)).map(({ quantity = 1 }) => quantity))
        const coins = (kind) => sum(holders().map((each) => coinsOf(play.company, each)[kind] ?? 0))
        return [...['Ration', 'Spear', 'Bedroll', 'Dagger'].map(named), coins('gp'), coins('sp')]
      }
      steps.forEach(([what, from, to, which, count], turn) => {
        const [giver, taker] = [holders()[from], holders()[to]]
        const gear = gearOf(play.company, giver)
        const done = answer(() => {
          if (what === 'item')
            play.do(giveItem, giver, taker, gear[which % gear.length]?.uid, 1 + (count % 3), `new ${turn}`)
          else if (what === 'coins') play.do(giveCoins, giver, taker, { gp: count })
          else if (what === 'split') play.do(splitPurse)
          else if (play.kept.steps() > 2) play.kept.undo()
        })
        if (done.ok && what === 'item') moved++
        expect(total()).toEqual([6, 1, 1, 3, 29, 7])
      })
    }),
    { numRuns: 60 },
  )
  expect(moved).toBeGreaterThan(10)
})

test('the roster takes damage, healing or a new total, and nothing else', () => {
  expect(['-6', '−6', '+4', ' 12 '].map((typed) => readChange(typed, 20))).toEqual([-6, -6, 4, -8])
  for (const typed of ['six', '1d6', '--2', '20000']) expect(() => readChange(typed, 20)).toThrow('Type −6')
  const play = table([member('Ann', 'fighter', { hitPoints: { max: 20 } })])
  play.do(changeHitPoints, play.who('Ann'), -6)
  expect(play.do(changeHitPoints, play.who('Ann'), 9).notes[0]).toMatchObject({
    title: 'Ann heals 6',
    text: '20 of 20 hit points.',
  })
})
