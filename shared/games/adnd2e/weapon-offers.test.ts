import { expect, test } from 'vitest'
import { adventurer } from '../../../tests/support/adnd2e'
import { NO_HOUSE_RULES } from '../../model/house-rules'
import { basisOf } from './basis'
import { searchWeapons } from './weapon-offers'

const search = (classes: string, typed: string, ...held: string[]) =>
  searchWeapons(
    basisOf(adventurer(classes, { weaponProficiencies: held.map((id) => ({ id })) }), NO_HOUSE_RULES),
    typed,
  )
const ids = (...asked: Parameters<typeof search>) => search(...asked).offers.map(({ id }) => id)

test('a mage is offered the wizard’s weapons that it does not hold', () => {
  expect(ids('mage 1', '', 'dart')).toEqual(['dagger', 'knife', 'quarterstaff', 'sling'])
})

test.each([
  ['long sw', 'long-sword'],
  ['longsword', 'long-sword'],
  ['hammer', 'warhammer'],
  ['long bow', 'long-bow'],
  ['horn bow', 'horn-bow'],
  ['mace', null],
  ['  ', null],
])('“%s” means %s', (typed, id) => expect(search('fighter 1', typed).meant).toBe(id))

test('a name that could mean several lists them', () => {
  expect(ids('cleric 1', 'mace')).toEqual(['footmans-mace', 'horsemans-mace'])
})

test('a barred weapon is found, with its reason', () => {
  expect(search('mage 1', 'long sword').offers[0]!.objection).toMatch(/^A wizard uses only/)
})

test('a weapon that is held is not learnt twice, under either of its names', () => {
  expect(search('fighter 1', 'long sw', 'long-sword').meant).toBeNull()
  expect(search('fighter 1', 'throwing axe', 'hand-axe').meant).toBeNull()
  expect(search('fighter 1', 'horn bow', 'horn-bow')).toEqual({ offers: [], own: null, meant: null })
})
