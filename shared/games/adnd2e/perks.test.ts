import { character, sheet } from '@tests/support/characters'
import { expect, test } from 'vitest'

const perks = (...holds) =>
  Object.fromEntries(sheet(character('fighter', { holds })).perks.map(({ name, text }) => [name, text]))

// Fitness 14: a third is 5 rounds, and two thirds 10, each rounded up.
const TWO_WEAPONS = {
  'Two weapons': 'One more attack a round, at −2 with the main hand and −4 with the other',
}

test('a fighter has breath and two weapons, and nothing else', () =>
  expect(perks()).toEqual({ Breath: 'Holds it for 5 rounds, or 3 when exerting', ...TWO_WEAPONS }))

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
    ...TWO_WEAPONS,
  })
})
