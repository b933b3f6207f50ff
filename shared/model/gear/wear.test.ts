import { describe, expect, test } from 'vitest'
import { character, check, itemFrom, stored } from '@tests/support/characters'
import { withEffects } from '../../character/effects'

describe.each([
  ['adnd2e', 'fighter', 'attack', 'flight-arrow', 'long-bow'],
  ['d20', 'guide', 'd20.attack', 'arrow', 'longbow'],
])('a %s attack, even a miss,', (system, who, procedure, arrow, bow) => {
  const item = (id, more) => ({ ...itemFrom(id, system), ...more })
  const miss = (weapon, ...gear) => {
    const before = stored(character(who, { gear }))
    const result = check(before, procedure, { weapon, ac: 10 }, [1])
    return {
      ...result,
      gear: withEffects(stored(before), result.effects ?? []).gear.map(({ uid, ...item }) => item),
    }
  }
  const secret = { quality: 'breaks-on-use' }

  test('uses one arrow, from the first stack at hand', () => {
    const stacks = [{ quantity: 9, stowed: true }, { quantity: 0 }, { quantity: 1 }, { quantity: 5 }]
    const { gear } = miss(bow, item('long-bow'), ...stacks.map((stack) => item(arrow, stack)))
    expect(gear.slice(1).map(({ quantity }) => quantity)).toEqual([9, 0, 0, 5])
  })

  test('offers nothing with an empty quiver or a sound spear', () => {
    expect(miss(bow, item('long-bow'), item(arrow, { quantity: 0 })).effects).toEqual([])
    expect(miss('spear', item('spear')).effects).toEqual([])
  })

  test('breaks the flawed spear, and not the sound one of the same name', () => {
    const { gear, summary } = miss('spear-2', item('spear'), item('spear', { secret }))
    expect(summary).toContain('The spear breaks.')
    expect(gear).toEqual([item('spear'), item('spear', { quality: 'broken' })])
  })

  test('breaks one of a batch, and keeps what is still secret', () => {
    const batch = { secret: { ...secret, note: 'Cursed' } }
    expect(miss('spear', item('spear', { ...batch, quantity: 3 })).gear).toEqual([
      item('spear', { ...batch, quantity: 2 }),
      item('spear', { quality: 'broken', secret: { note: 'Cursed' } }),
    ])
  })
})
