import { describe, expect, it } from 'vitest'
import { member, table } from '../../tests/support/party'
import { sheetOf } from '../games'
import { halt, setClock } from './journey/time'
import { awardExperience } from './roster/experience'

const blessed = { inEffect: [{ kind: 'spell', id: 'bless', level: 5, secondsLeft: 90 * 60 }] }
const start = (change = blessed) => table([{ ...member('Ann'), ...change }, member('Bo')])
const secondsLeft = (play) => play.who('Ann').character.inEffect?.[0].secondsLeft
const thac0 = (play) => sheetOf(play.who('Ann').character).thac0.value

describe('the party’s clock and what is on its members', () => {
  it('counts a spell down, ends it, and says so once', () => {
    const play = start()
    play.do(halt, 60)
    expect(secondsLeft(play)).toBe(30 * 60)
    play.do(halt, 30)
    expect(secondsLeft(play)).toBeUndefined()
    play.do(halt, 30)
    expect(play.entries.filter(({ title }) => title === 'Time runs out').map(({ text }) => text)).toEqual([
      'Ann: Bless ends.',
    ])
    expect(thac0(play)).toBe(thac0(start({})))
  })

  it('brings it back with the same Undo that takes the time back', () => {
    const play = start()
    play.endDay()
    expect(secondsLeft(play)).toBeUndefined()
    play.kept.undo()
    expect(secondsLeft(play)).toBe(90 * 60)
    expect(play.entries).toEqual([])
  })

  it('gives no time back when the clock is set back, and takes none for an award', () => {
    const play = start()
    play.do(halt, 60)
    play.do(setClock, play.journey.clock - 45)
    play.do(awardExperience, 100, true)
    expect(secondsLeft(play)).toBe(30 * 60)
  })

  it('leaves alone a member with nothing to count down', () => {
    const play = start({ conditions: [{ id: 'blinded' }] })
    const before = play.kept.state.characters
    play.endDay()
    expect(play.kept.state.characters).toEqual(before)
  })
})
