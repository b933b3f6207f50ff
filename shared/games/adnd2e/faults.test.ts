import { plain, worn } from '@tests/support/bonuses'
import { sheet } from '@tests/support/characters'
import { expect, test } from 'vitest'
import { withDefinition } from '../../house-rules/editing'

const saving = (more) => () =>
  withDefinition({}, 'adnd2e', 'race', { name: 'Stonekin', size: 'medium', movement: 6, ...more })

test('a race that nobody could be is refused by name', () => {
  expect(saving({ least: { strength: 17 }, most: { strength: 9 } })).toThrow(
    'Stonekin: its lowest Strength is above its highest',
  )
  expect(saving({ multiClasses: ['fighter/plumber'] })).toThrow('“plumber”, which is no class')
  expect(saving({ least: { strength: 17 }, multiClasses: ['Fighter / Thief'] })).not.toThrow()
})

test.each(['bard', 'mage'])('a %s is warned against casting in armour', (id) => {
  const hindrance = (gear) =>
    sheet(plain('adnd2e', { classes: [{ id, level: 6 }], gear })).spellcasting[0].hindrance
  expect([hindrance(worn('adnd2e', 'leather')), hindrance([])]).toEqual([
    expect.stringContaining('Leather'),
    undefined,
  ])
})
