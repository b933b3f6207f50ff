import { character, sheet } from '@tests/support/characters'
import { party, read } from '@tests/support/files'
import { describe, expect, it } from 'vitest'
import { migrate } from './index'

// Version 1 kept any field that it did not know, so a script may have used a name that version 2 now has.
describe('a field of version 1 under a name that is now taken', () => {
  const rope = (more) => ({ gear: [{ name: 'Rope', ...more }] })
  it.each([
    ['fighter', { features: 'Scar' }, { featuresAsSaved: 'Scar' }],
    ['fighter', { conditions: 'a cold' }, { conditionsAsSaved: 'a cold' }],
    ['fighter', { conditions: [{ name: 'A cold' }] }, { conditionsAsSaved: [{ name: 'A cold' }] }],
    ['fighter', { inEffect: true, usesSpent: 3 }, { inEffectAsSaved: true, usesSpentAsSaved: 3 }],
    ['fighter', { abilityDamage: 'none' }, { abilityDamageAsSaved: 'none' }],
    ['fighter', { hitPoints: { temporary: 'lots' } }, { hitPoints: { temporaryAsSaved: 'lots' } }],
    ['fighter', rope({ slot: 'pack', uid: 7 }), rope({ slotAsSaved: 'pack', uidAsSaved: 7, uid: 'rope-1' })],
    [
      'fighter',
      rope({ bonuses: '+1', charges: '3/5' }),
      rope({ bonusesAsSaved: '+1', chargesAsSaved: '3/5' }),
    ],
    ['fighter', rope({ secret: { bonuses: 2 } }), rope({ secret: { bonusesAsSaved: 2 } })],
    ['fighter', { definitions: { races: 'all' } }, { definitions: { racesAsSaved: 'all' } }],
    ['guide', { levels: 3 }, { levelsAsSaved: 3 }],
    ['guide', { definitions: 'none' }, { definitionsAsSaved: 'none' }],
  ])('is kept aside, and the character opens and is answered for: %s %j', async (who, fields, kept) => {
    const old = character(who, fields)
    expect((await read(old)).characters).toMatchObject([kept])
    expect(migrate('bin', { table: 'characters', record: old }, 1).record).toMatchObject(kept)
    expect(sheet(old).hitPoints).toEqual(sheet(character(who)).hitPoints)
  })

  it('is kept aside in house rules too', async () => {
    const houseRules = {
      groupSurcharge: true,
      races: ['no elves'],
      kits: [{ name: 'Scout', grants: [], text: 4 }],
    }
    const kept = {
      groupSurcharge: true,
      racesAsSaved: ['no elves'],
      kits: [{ name: 'Scout', grants: [], textAsSaved: 4 }],
    }
    expect((await read(party([character()], { houseRules }))).party.houseRules).toEqual(kept)
    expect((await read({ format: 'trailmark/house-rules', version: 1, houseRules })).houseRules).toEqual(kept)
    expect(migrate('settings', { id: 'houseRules', value: houseRules }, 1).value).toEqual(kept)
    expect(sheet(character(), houseRules)).toEqual(sheet(character(), { groupSurcharge: true }))
  })

  it('does not excuse a mistake in a request’s bonus or condition', () => {
    const ring = rope({ worn: true, bonuses: [{ to: 'ac', amount: 'one' }] })
    expect(sheet(character('fighter', ring)).error.message).toContain('bonuses[0].amount must be a number')
    const brief = { conditions: [{ id: 'shaken', secondsLeft: -1 }] }
    expect(sheet(character('fighter', brief)).error.code).toBe('bad-input')
  })
})

it('says in fields what version 1 read from names', () => {
  const gear = [{ name: 'Father’s compass' }, { name: 'Fine elven chain', kind: 'armor', ac: 5, metal: true }]
  expect(migrate('characters', character('fighter', { gear }), 1).gear).toMatchObject([
    { tags: ['compass'] },
    { armorType: 'elven' },
  ])
})

it('carries a damaged record along as it is, whatever is wrong with it', () => {
  for (const damage of [
    { gear: 'none' },
    { gear: Array(1001).fill({ name: 'Pebble' }) },
    { adjustments: [null] },
  ]) {
    const damaged = character('fighter', damage)
    expect(migrate('characters', damaged, 1)).toEqual({ ...damaged, version: 2 })
  }
})
