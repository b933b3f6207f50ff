import { expect, test } from 'vitest'
import { character, itemFrom, stored } from '../../tests/support/characters'
import { finderOf, matching } from '../core/search'
import { checksOpenTo } from './choices'

function first(who, typed) {
  const checks = checksOpenTo(stored(who), {})
  const finder = finderOf(
    checks,
    ({ title }) => title,
    ({ detail }) => detail,
  )
  return matching(finder, typed)[0]
}

const archer = character('guide', { gear: [itemFrom('long-bow', 'd20')] })

test.each([
  ['fortitude', 'd20.save', { save: 'fortitude' }],
  ['reflex save', 'd20.save', { save: 'reflex' }],
  ['wisdom check', 'd20.ability', { ability: 'wisdom' }],
  ['longbow', 'd20.attack', { weapon: expect.stringMatching(/long-?bow/) }],
])('“%s” opens that roll in d20', (typed, procedure, inputs) => {
  expect(first(archer, typed)).toMatchObject({ procedure, with: inputs })
})

test.each([
  ['breath save', 'save', { save: 'breath' }],
  ['wisdom check', 'ability', { ability: 'wisdom' }],
  ['silently', 'class-skill', { skill: 'move-silently' }],
])('“%s” opens that roll in 2e', (typed, procedure, inputs) => {
  expect(first(character('ranger'), typed)).toMatchObject({ procedure, with: inputs })
})
