// What wounds, and conditions that add up, do to what a character can do.
import { plain } from '@tests/support/bonuses'
import { after, check, itemFrom, sheet, stored } from '@tests/support/characters'
import { member, table } from '@tests/support/party'
import { describe, expect, test } from 'vitest'
import { applying } from '../../checks/applying'
import { editing } from '../../games'
import { paceOf } from '../../party/journey/pace'
import { groupCheck } from '../../party/rolls/group-check'
import { withEffects } from '../effects'
import { heal, takeDamage, takeNonlethal } from './health'
import { putOn, takeOff, useFeature } from './ongoing'
import { passTime } from './time'

const BARBARIAN = plain('d20', {
  classes: [{ id: 'barbarian', level: 4 }],
  abilities: { dexterity: 14 },
  hitPoints: { max: 30 },
})
const then = (...commands) => sheet(after(BARBARIAN, commands))
const marks = (...commands) => then(...commands).ongoing.map(({ name, ending }) => `${name} ${ending}`.trim())

test.each([takeDamage(33), takeNonlethal(31)])(
  'one who is knocked out has Dexterity 0, and cannot rage',
  (blow) => {
    const { ac, movement, ongoing } = then(blow)
    expect([ac.value, movement.value, ongoing]).toEqual([5, 0, []])
    expect(() => then(blow, useFeature('rage'))).toThrow(/is (dying|unconscious)\./)
    expect(then(blow, heal(5)).ac.value).toBe(12)
  },
)

test('healing the dead says so', () => {
  const told = (damage) => heal(30)(editing(after(BARBARIAN, takeDamage(damage)), {})).told
  expect([told(45), told(35)]).toEqual([expect.stringContaining('was dead'), undefined])
})

test('nonlethal damage goes by the level each hour', () => {
  expect([600, 3600].map((seconds) => then(takeNonlethal(9), passTime(seconds)).hitPoints.nonlethal)).toEqual(
    [9, 5],
  )
})

test('a rage cannot be begun twice, and tires for the rest of the fight', () => {
  const rage = useFeature('rage')
  expect(() => then(rage, rage)).toThrow('in effect already')
  expect(marks(rage, takeOff({ kind: 'feature', id: 'rage' }))).toEqual(['Fatigued 5 minutes'])
  // It lasts five rounds.
  expect(marks(rage, passTime(150))).toEqual(['Fatigued 3 minutes'])
  expect(marks(rage, passTime(600))).toEqual([])
})

test('fatigue upon fatigue is exhaustion', () => {
  expect(marks(putOn('condition', 'fatigued'), putOn('condition', 'fatigued'))).toEqual([
    'Exhausted until rest',
  ])
})

test('negative levels add up, and go one at a time', () => {
  const [drain, restore] = [
    putOn('condition', 'energy-drained'),
    takeOff({ kind: 'condition', id: 'energy-drained' }),
  ]
  const figures = (...commands) => [then(...commands).melee.value, then(...commands).hitPoints.max.value]
  expect([
    figures(drain, drain),
    figures(drain, drain, restore),
    figures(drain, drain, restore, restore),
  ]).toEqual([
    [2, 20],
    [3, 25],
    [4, 30],
  ])
  expect(marks(drain, drain)).toEqual(['Energy drained × 2'])
})

test('one potion heals once, though two rolls were logged for it', () => {
  const who = stored({
    ...BARBARIAN,
    id: 'a',
    hitPoints: { damage: 20 },
    gear: [itemFrom('potion-of-cure-light-wounds', 'd20')],
  })
  const { effects } = check(who, 'd20.potion', { id: 'potion-of-cure-light-wounds' }, [3])
  const apply = (to) =>
    applying({ id: 'roll', at: 1, title: '', text: '', characterId: 'a', effects }, { character: () => to })
  const [healed] = apply(who).characters
  expect(healed.hitPoints.damage).toBe(16)
  expect(() => apply(healed)).toThrow('None of this is left')
})

test('a smite and a turning each offer to spend their use, while there is one', () => {
  const paladin = plain('d20', { classes: [{ id: 'paladin', level: 4 }] })
  const smite = (who) => check(who, 'd20.attack', { ac: 30, situations: ['smiting'] }, [2]).effects
  const spent = withEffects(paladin, smite(paladin))
  expect([spent.usesSpent, smite(spent)]).toEqual([{ 'smite-evil': 1 }, []])
  expect(check(paladin, 'd20.turn-undead', {}, [9])).toMatchObject({
    success: false,
    effects: [{ feature: 'turn-undead' }],
  })
})

describe('in a party', () => {
  const dwarf = (damage) => member('Borg', 'guide', { race: 'dwarf', hitPoints: { max: 10, damage } })
  const company = (damage) => table([member('Ann', 'guide'), dwarf(damage)])

  test('the dead are not counted', () => {
    expect([0, 30].map((damage) => company(damage).company.present.length)).toEqual([2, 1])
  })

  test('the dying are carried, and roll nothing', () => {
    const play = company(13)
    expect([paceOf(company(0).company).setBy, paceOf(play.company).setBy]).toEqual(['Borg', 'Ann'])
    expect(play.roll('Borg', 'd20.get-along', [15]).refused).toBe('Borg is dying.')
    expect(groupCheck(play.company, { id: 'spot' }, 10).requests.map(({ who }) => who.name)).toEqual(['Ann'])
  })
})
