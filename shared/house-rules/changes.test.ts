import { expect, test } from 'vitest'
import { custom } from '../../tests/support/house-rules'
import { houseRuleChanges } from './changes'

test('rules that only spell out the defaults change nothing', () => {
  const spelt = {
    groupSurcharge: false,
    figures: { climbBase: 8 },
    slots: { weapon: { warrior: { initial: 4, every: 3 } } },
  }
  expect(houseRuleChanges({}, spelt)).toEqual([])
})

test('names each change, with what it was', () => {
  const before = {
    proficiencies: [custom('Skiing'), custom('Sledding')],
    kits: [{ name: 'Scout', grants: [] }],
    midnight: { evade: { dense: 12 } },
  }
  const after = {
    proficiencies: [custom('Skiing', { slots: 2 }), custom('Skating')],
    groupSurcharge: true,
    slots: { nonweapon: { rogue: { initial: 3, every: 2 } } },
  }
  expect(houseRuleChanges(before, after)).toEqual([
    'The kit Scout is removed',
    'Skiing, slots: 2 (was 1)',
    'Skating is added',
    'Sledding is removed',
    'Out-of-group surcharge: on (was off)',
    'Rogue nonweapon slots: 3 and one more every 2 levels (was 3 and one more every 4 levels)',
    'MIDNIGHT evading (Dense): the default (was DC 12)',
  ])
})
