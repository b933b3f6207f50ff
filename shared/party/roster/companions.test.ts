import { expect, test } from 'vitest'
import { member, table } from '@tests/support/party'
import { headCount } from '../../model/party/company'
import { paceOf } from '../journey/pace'
import { dailyNeed } from '../journey/supplies'
import { gapsOf } from './gaps'

const partyWith = (companion, change = {}) =>
  table(
    [member('Ilsa', 'guide', { companions: [{ name: 'Ash', ...companion }] }), member('Tam', 'guide')],
    change,
  )

const standing = ({ company }) => [
  headCount(company).creatures,
  dailyNeed(company, 'food').value,
  paceOf(company).setBy,
]

test('a companion counts, eats and can set the pace, while it is with its owner', () => {
  const crocodile = { creature: 'crocodile' }
  const alone = [2, 2, 'Ilsa']
  expect(standing(partyWith(crocodile))).toEqual([3, 3, 'Ash'])
  expect(standing(partyWith({ ...crocodile, away: true }))).toEqual(alone)
  expect(standing(partyWith({ ...crocodile, damage: 40 }))).toEqual(alone)
  expect(standing(partyWith({ creature: 'porpoise' }))).toEqual(alone)
  for (const members of [[{ characterId: 'Ilsa', absent: true }], []])
    expect(standing(partyWith(crocodile, { members: [...members, { characterId: 'Tam' }] }))).toEqual([
      1,
      1,
      'Tam',
    ])
})

test('one that flies or is carried keeps up', () => {
  for (const creature of ['eagle', 'toad']) expect(paceOf(partyWith({ creature }).company).setBy).toBe('Ilsa')
})

test('it is fed after the members, and its hunger is counted from day to day', () => {
  const play = partyWith({ creature: 'wolf' }, { food: 2, water: 100 })
  expect(play.endDay().text).toContain('Hungry: Ash (1 day).')
  play.endDay()
  expect(gapsOf(play.company).map(({ text }) => text)).toContain('Ash has had no food for 2 days')
  expect(play.party.followers).toBeUndefined()
})
