import { plain } from '@tests/support/bonuses'
import { after, sheet } from '@tests/support/characters'
import { describe, expect, test } from 'vitest'
import { marksOf } from '../standing'
import { heal, setAbilityDamage, setHitPoints, takeDamage, takeNonlethal } from './health'
import { putOn, regainUse, setEnding, takeOff, useFeature } from './ongoing'
import { passTime, rest } from './time'

/** Level 3, with 10 hit points. */
const hero = (system, more = {}) =>
  plain(system, { classes: [{ id: 'fighter', level: 3 }], hitPoints: { max: 10 }, ...more })
const hitPoints = (who, rules?) => sheet(who, rules).hitPoints
const marks = (who, rules?) => marksOf(who, sheet(who, rules)).map(({ text }) => text)
const SLOW_DEATH = { deathAtMinusTen: true }

describe('wounds', () => {
  test.each([
    [9, 0, null],
    [10, 0, 'disabled'],
    [11, 0, 'dying'],
    [19, 0, 'dying'],
    [20, 0, 'dead'],
    [4, 5, null],
    [4, 6, 'staggered'],
    [4, 7, 'unconscious'],
  ])('d20: %i damage and %i nonlethal of 10 is %s', (damage, nonlethal, state) => {
    expect(hitPoints(after(hero('d20'), [takeDamage(damage), takeNonlethal(nonlethal)])).state).toBe(state)
  })

  test('2e: 0 is dead, unless the table plays to −10', () => {
    const states = (rules) =>
      [9, 10, 19, 20].map((damage) => hitPoints(after(hero('adnd2e'), takeDamage(damage)), rules).state)
    expect([states({}), states(SLOW_DEATH)]).toEqual([
      [null, 'dead', 'dead', 'dead'],
      [null, 'dying', 'dying', 'dead'],
    ])
  })

  test('temporary hit points go first, and are never healed', () => {
    const aided = after(hero('d20'), [setHitPoints('temporary', 5), takeDamage(3)])
    expect(hitPoints(aided)).toMatchObject({ current: 10, temporary: 2 })
    expect(hitPoints(after(aided, takeDamage(6)))).toMatchObject({ current: 6, temporary: 0 })
    expect(hitPoints(after(aided, [takeDamage(6), heal(50)]))).toMatchObject({ current: 10, temporary: 0 })
  })

  test('healing takes away as much nonlethal damage again', () => {
    expect(hitPoints(after(hero('d20'), [takeDamage(4), takeNonlethal(5), heal(3)]))).toMatchObject({
      current: 9,
      nonlethal: 2,
    })
  })

  test('healing stops the bleeding, a new wound starts it, and one who is up is no longer stable', () => {
    const stable = after(hero('d20'), [takeDamage(14), heal(1)])
    expect(marks(stable)).toEqual(['Stable'])
    expect(marks(after(stable, takeDamage(1)))).toEqual(['Dying'])
    expect(marks(after(stable, heal(4)))).toEqual([])
    expect([marks(after(stable, rest())), marks(after(stable, [rest(), rest()]))]).toEqual([['Disabled'], []])
  })

  test('ability damage reaches the sheet, and can kill', () => {
    const poisoned = after(hero('d20'), setAbilityDamage('constitution', 4))
    expect([hitPoints(poisoned).max.value, sheet(poisoned).saves.fortitude.value, marks(poisoned)]).toEqual([
      4,
      1,
      ['Constitution −4'],
    ])
    expect(
      hitPoints(after(hero('d20', { hitPoints: { max: 90 } }), setAbilityDamage('constitution', 10))).state,
    ).toBe('dead')
    expect(hitPoints(after(hero('d20'), setAbilityDamage('wisdom', 12))).state).toBe('unconscious')
    expect(sheet(after(hero('adnd2e'), setAbilityDamage('strength', 3))).abilities).toMatchObject({
      muscle: 7,
      stamina: 7,
    })
  })
})

describe('time', () => {
  test('counts a spell down, in each game’s rounds', () => {
    const blessed = (system) => after(hero(system), putOn('spell', 'bless'))
    expect([marks(blessed('d20')), marks(blessed('adnd2e'))]).toEqual([
      ['Bless · 3 minutes'],
      ['Bless · 6 rounds'],
    ])
    expect(marks(after(blessed('d20'), passTime(174)))).toEqual(['Bless · 1 round'])
    expect(marks(after(blessed('d20'), passTime(180)))).toEqual([])
  })

  test('the same spell twice starts afresh, and a worse condition takes a milder one’s place', () => {
    const bless = putOn('spell', 'bless')
    expect(marks(after(hero('d20'), [bless, passTime(60), bless]))).toEqual(['Bless · 3 minutes'])
    const afraid = after(hero('d20'), [putOn('condition', 'shaken'), putOn('condition', 'frightened')])
    expect(marks(afraid)).toEqual(['Frightened'])
    expect(marks(after(afraid, putOn('condition', 'shaken')))).toEqual([
      'Frightened',
      'Shaken · replaced by frightened',
    ])
  })

  test('an ending can be changed, and not once the condition has gone', () => {
    const held = { kind: 'condition', id: 'prone' }
    const prone = after(hero('d20'), [putOn('condition', 'prone'), setEnding(held, { secondsLeft: 90_000 })])
    expect(marks(prone)).toEqual(['Prone · 1 day 1 hour'])
    expect(after(prone, [takeOff(held), takeOff(held)])).not.toHaveProperty('conditions')
    expect(() => after(prone, [takeOff(held), setEnding(held, {})])).toThrow('no longer on the sheet')
  })
})

describe('a rest', () => {
  test('heals a point a level in d20 and one in 2e, with nonlethal and ability damage', () => {
    const hurt = [
      takeDamage(5),
      takeNonlethal(4),
      setAbilityDamage('wisdom', 2),
      setAbilityDamage('charisma', 1),
      setHitPoints('temporary', 3),
      rest(),
    ]
    for (const [system, current] of [
      ['d20', 8],
      ['adnd2e', 6],
    ]) {
      const woken = after(hero(system), hurt)
      expect(hitPoints(woken)).toMatchObject({ current, nonlethal: 0, temporary: 0 })
      expect(woken.abilityDamage).toEqual({ wisdom: 1 })
    }
  })

  test('takes eight hours, ends what waits for it, and eases exhaustion', () => {
    const lasting = (id, hours) => putOn('condition', id, { ending: { secondsLeft: hours * 3600 } })
    const woken = after(hero('d20'), [
      putOn('condition', 'exhausted'),
      putOn('condition', 'blinded'),
      lasting('shaken', 8),
      lasting('deafened', 9),
      rest(),
    ])
    expect(marks(woken)).toEqual(['Blinded', 'Deafened · 1 hour', 'Fatigued · until rest'])
    expect(marks(after(woken, rest()))).toEqual(['Blinded'])
  })

  test('ends a rage, and brings back uses and spells', () => {
    const raging = after(hero('d20', { classes: [{ id: 'barbarian', level: 1 }] }), useFeature('rage'))
    expect(() => after(raging, useFeature('rage'))).toThrow('no use left')
    expect(
      after(raging, [
        takeOff({ kind: 'feature', id: 'rage' }),
        regainUse('rage'),
        regainUse('rage'),
        useFeature('rage'),
      ]).usesSpent,
    ).toEqual({
      rage: 1,
    })
    const calm = after(raging, rest())
    expect([marks(calm), sheet(calm).features.find(({ id }) => id === 'rage').spent]).toEqual([[], 0])

    const spells = [{ name: 'Sleep', class: 'mage', level: 1, prepared: 1, cast: 1 }]
    expect(after(hero('adnd2e', { spells }), rest()).spells[0]).not.toHaveProperty('cast')
  })

  test('is no help to the dying or the dead', () => {
    expect(() => after(hero('d20'), [takeDamage(12), rest()])).toThrow('is dying')
    expect(() => after(hero('d20'), [putOn('condition', 'dead'), rest()])).toThrow('is dead')
  })
})
