import { character, sheet } from '@tests/support/characters'
import { expect, test } from 'vitest'

const perks = (...holds) =>
  Object.fromEntries(sheet(character('fighter', { holds })).perks.map(({ name, text }) => [name, text]))

// Fitness 14: a third is 5 rounds, and two thirds 10, each rounded up.
test('anyone has breath, and nothing else', () =>
  expect(perks()).toEqual({ Breath: 'Holds it for 5 rounds, or 3 when exerting' }))

test('proficiencies give their figures without a roll', () => {
  expect(
    perks(
      'swimming',
      'deep-diving',
      { id: 'mountaineering', extraSlots: 1 },
      'rope-use',
      'set-snares',
      'animal-lore',
    ),
  ).toEqual({
    Breath: 'Holds it for 10 rounds, or 5 when exerting',
    Diving: '30 feet a round, down or up',
    Climbing: '+4, or +6 with a rope',
    Lasso: '+2 to hit',
    Snares: '+2 against game',
  })
})
