import { describe, expect, test } from 'vitest'
import { item } from '../../../tests/support/adnd2e'
import { member, table } from '../../../tests/support/party'
import { sequelOf } from '../../checks/open-check'
import { SOURCE } from '../../core/explained'
import { LIMITS } from '../../core/limits'
import { entriesForPlayers } from '../../model/journal'
import { SUPPLIES } from '../../model/party/supplies'
import { surroundingsOf } from '../../model/party/surroundings'
import { noted } from '../event'
import { foundToday } from '../journey/supplies'
import { setSurrounding } from '../journey/surroundings'
import { jobOf } from '../roster/jobs'

const STEPPE = { id: 'survival', specialty: 'steppe' }
const forager = (change) => table([member('Ann', 'fighter', { holds: [STEPPE] })], change)
const found = (play) => SUPPLIES.map((supply) => foundToday(play.company, supply))

function foraged(play, { secret = false } = {}) {
  const panel = play.open('Ann', 'survival.provision')
  panel.act('secret', { secret })
  panel.finish([1])
  return panel
}

function corrected(panel, name, value) {
  panel.act('correct')
  panel.set(name, value)
  return panel.act('save')
}

describe('correcting a party’s roll', () => {
  test('replaces its finds, spends its hour once, and is one step of Undo', () => {
    const play = forager()
    const panel = foraged(play)
    play.do(setSurrounding, 'weather', 'fog')
    corrected(panel, 'seek', 'water')
    expect([found(play), play.journey.clock, play.entries.length]).toEqual([[0, 1], 9 * 60, 2])
    expect(surroundingsOf(play.party).weather).toBe('fog')
    play.kept.undo()
    expect(found(play)).toEqual([1, 0])
  })

  test('is refused whole once its find has been eaten', () => {
    const play = forager()
    const panel = foraged(play)
    play.endDay()
    const before = play.kept.state
    expect(corrected(panel, 'seek', 'water')).toMatch('moved on')
    expect(play.kept.state).toBe(before)
  })

  test('leaves a revealed roll revealed, and counting', () => {
    const play = forager()
    const panel = foraged(play, { secret: true })
    play.reveal(play.entries[0])
    corrected(panel, 'seek', 'water')
    expect([play.entries[0].secret, found(play)]).toEqual([false, [0, 1]])
  })

  test('hiding it afterwards withdraws its find', () => {
    const play = forager()
    foraged(play).act('secret', { secret: true })
    expect([play.entries[0].secret, found(play), play.journey.clock]).toEqual([true, [0, 0], 9 * 60])
  })
})

test('a revealed find says whether it counted', () => {
  const [inTime, late] = [false, true].map((dayEnds) => {
    const play = forager()
    foraged(play, { secret: true })
    expect(play.entries[0].text).toMatch('Adds 1 ration of food if it is revealed today.')
    if (dayEnds) play.endDay()
    return play.reveal(play.entries[0]).text
  })
  expect(inTime).toMatch(/ Adds 1 ration of food\. The clock moves on 1 hour\.$/)
  expect(late).toMatch(/for a day\. The clock moves on 1 hour\. It was revealed too late to count\.$/)
})

test('an unseen roll’s hour passes when it is revealed', () => {
  const play = forager()
  foraged(play, { secret: true })
  play.roll('Ann', 'survival.provision', [1], { with: { seek: 'water' } })
  expect([entriesForPlayers(play.entries).length, play.journey.clock]).toEqual([1, 9 * 60])
  for (const entry of play.entries) play.reveal(entry)
  expect([entriesForPlayers(play.entries).length, play.journey.clock, found(play)]).toEqual([
    2,
    10 * 60,
    [1, 1],
  ])
})

describe('all of a command, or none', () => {
  test('a counter-track that has no room for its trail is not journalled', () => {
    const trails = Array.from({ length: LIMITS.listLength }, (_, place) => ({ id: `t${place}`, name: '' }))
    const play = table([member('Kae', 'guide')], { setting: 'midnight', trails })
    const before = play.kept.state
    expect(play.roll('Kae', 'midnight.counter-track', [20]).refused).toMatch('trails must be at most 1000')
    expect(play.kept.state).toBe(before)
  })

  test('a note that is too long changes nothing', () => {
    const play = forager()
    const text = 'x'.repeat(LIMITS.textLength + 1)
    expect(() => play.do(({ party }) => noted(party, 'Note', text))).toThrow('at most 200000 letters')
    expect(play.entries).toEqual([])
  })
})

describe('d20: keeping the course', () => {
  const guides = () => table([member('Kae', 'guide'), member('Bo', 'guide')])

  test('is rolled once a day, whoever rolls', () => {
    const play = guides()
    play.roll('Kae', 'd20.avoid-hazard', [1], { guiding: true })
    for (const name of ['Kae', 'Bo'])
      expect(play.roll(name, 'd20.avoid-hazard', [20], { guiding: true }).refused).toMatch('once a day')
    expect(play.party.secrets.lost).toBe(true)
    play.endDay()
    expect(play.roll('Kae', 'd20.avoid-hazard', [20], { guiding: true }).success).toBe(true)
  })

  test('once failed, no other roll of that day clears Lost', () => {
    const play = guides()
    play.roll('Kae', 'd20.avoid-hazard', [1], { guiding: true })
    for (const procedure of ['d20.avoid-hazard', 'd20.choose-direction'])
      expect(play.roll('Kae', procedure, [20]).success).toBe(true)
    expect(play.party.secrets.lost).toBe(true)
  })
})

test('snow is snow in the sum for getting lost', () => {
  const { target } = forager({ conditions: { weather: 'snow' } }).roll('Ann', 'travel.keep-course', [1])
  expect(target.lines.at(-1)).toEqual({ label: 'Snow', amount: -10, source: SOURCE.ruling })
})

describe('a hunt', () => {
  const archer = member('Ann', 'fighter', {
    holds: ['hunting'],
    gear: [item('spear'), item('long-bow'), item('flight-arrow', { quantity: 5 })],
  })
  const food = (play) => foundToday(play.company, 'food')

  test('opens at the short range of the hunter’s bow, and leads to a shot that brings the food', () => {
    const play = table([archer])
    const panel = play.open('Ann', 'hunting.stalk')
    expect(panel.view.request.with.closeTo).toBe(70)
    panel.finish([1])
    expect(food(play)).toBe(0)
    panel.act('switch', sequelOf(panel.check, panel.view))
    expect(panel.view.request).toMatchObject({
      procedure: 'attack',
      with: { weapon: 'long-bow', range: 'short' },
    })
    panel.finish([20, 1])
    expect(food(play)).toBe(4)
    panel.finish([20, 1])
    expect(food(play)).toBe(4)
  })

  test.each([
    ['a miss', 'long-bow', 1, 0],
    ['a spear, which carries 30 yards', 'spear.thrown', 20, 0],
    ['an arrow at long range', 'long-bow', 20, 4],
  ])('at 195 yards, with %s', (_, weapon, face, rations) => {
    const play = table([archer], { jobs: { Ann: ['hunter'] } })
    play.roll('Ann', 'hunting.stalk', [1, 95], { with: { closeTo: 200 } })
    expect(jobOf(play.company, 'hunter').rolls.at(-1).label).toBe('Attack the game')
    expect(play.open('Ann', 'attack').view.request.with.range).toBe('long')
    play.roll('Ann', 'attack', [face], { with: { weapon } })
    expect(food(play)).toBe(rations)
    expect(jobOf(play.company, 'hunter').rolls).toHaveLength(1)
  })

  test('with no missile, it closes to a rush', () => {
    const play = table([{ ...archer, gear: [item('long-bow'), item('long-sword')] }])
    expect(play.open('Ann', 'hunting.stalk').view.request.with.closeTo).toBe(20)
  })
})
