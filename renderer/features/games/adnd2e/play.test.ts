import { expect, test } from 'vitest'
import { item, sheetOf } from '../../../../tests/support/adnd2e'
import { adnd2ePlay } from './play'

const playOf = (abilities: object, more: object) => adnd2ePlay(sheetOf('fighter 1', { abilities, ...more }))

test('a damage bonus shows against foes of both sizes', () => {
  const { sections } = playOf({ muscle: 16 }, { gear: [item('footmans-mace')] })
  const { caption, number } = sections[0]!.rows[0]!.damage!
  expect(`${caption}+${number.value}`).toBe('1d6+2/1d6+1')
})

test('exceptional Strength shows on the ability, or on the one half that has it', () => {
  function shown(stamina: number, exceptionalStrength?: number) {
    const { main, under } = playOf({ muscle: 18, stamina }, { exceptionalStrength }).abilities[0]!
    return [main, ...under!].map((each) => each.shown ?? each.number.value)
  }
  expect(shown(18)).toEqual([18, 18, 18])
  expect(shown(18, 100)).toEqual(['18/00', 18, 18])
  expect(shown(16, 76)).toEqual([17, 16, '18/76'])
})
