import { expect, test } from 'vitest'
import { finderOf, matching } from './search'
import { folded, matcher } from './text'

const spells = { 'Delayed blast fireball': '', Fireball: '', 'Cure light wounds': '', Flare: 'No fireball' }
const finder = finderOf(Object.keys(spells), String, (name) => spells[name])

test('puts the name itself first, then names, then mentions', () => {
  expect(matching(finder, 'fireball')).toEqual(['Fireball', 'Delayed blast fireball', 'Flare'])
})

test.each(['wounds cure', 'cure lihgt', 'cure liht wounds', 'cure wouunds', 'CURE woumds'])(
  'forgives “%s”',
  (typed) => {
    expect(matching(finder, typed)).toEqual(['Cure light wounds'])
  },
)

test.each(['cure dragons', '(', '龍', 'wxxnds'])('finds nothing for “%s”', (typed) => {
  expect(matching(finder, typed)).toEqual([])
})

test('the apostrophe of a keyboard finds a printed one', () => {
  expect(matcher("footman's")(folded('Footman’s mace'))).toBe(true)
})
