import { expect, test } from 'vitest'
import { runOperation } from '../operations'
import { CATALOGUE_KINDS } from './catalogue'

const ask = (input) => runOperation({ op: 'catalogue', input })
const ids = (input) => ask(input).value.map(({ id }) => id)

test.each(['adnd2e', 'd20'])('every kind of %s is a list of distinct ids with names', (system) => {
  for (const kind of CATALOGUE_KINDS) {
    const { value } = ask({ system, kind })
    expect(value.filter(({ id, name }) => !id || !name)).toEqual([])
    expect(new Set(ids({ system, kind })).size).toBe(value.length)
  }
})

test('each game has its own lists', () => {
  expect(ids({ system: 'adnd2e', kind: 'race' }).slice(0, 7)).toEqual([
    'human',
    'dwarf',
    'elf',
    'gnome',
    'half-elf',
    'halfling',
    'hill-dwarf',
  ])
  expect(ids({ system: 'd20', kind: 'class' })).toEqual(expect.arrayContaining(['barbarian', 'sorcerer']))
  expect(ids({ system: 'd20', kind: 'class' })).not.toContain('mage')
  expect(ids({ system: 'adnd2e', kind: 'proficiency' })).toContain('fire-building')
  expect([ids({ system: 'adnd2e', kind: 'feat' }), ids({ system: 'd20', kind: 'proficiency' })]).toEqual([
    [],
    [],
  ])
  const barkskin = (system) => ask({ system, kind: 'spell' }).value.find(({ id }) => id === 'barkskin').levels
  expect([barkskin('adnd2e'), barkskin('d20')]).toEqual([
    { priest: 2 },
    { druid: 2, ranger: 2, 'domain-plant': 2 },
  ])
})

test('house rules add to a list, and replace an entry of the same id', () => {
  const race = (id, name) => ({ system: 'd20', id, name, size: 'small', movement: 30 })
  const houseRules = { races: [race('kobold', 'Kobold'), race('gnome', 'Forest gnome')] }
  const names = (system) => ask({ system, kind: 'race', houseRules }).value.map(({ name }) => name)
  expect(names('d20')).toEqual([
    'Human',
    'Dwarf',
    'Elf',
    'Forest gnome',
    'Half-elf',
    'Half-orc',
    'Halfling',
    'Kobold',
  ])
  expect(names('adnd2e')).not.toContain('Kobold')
})

test.each([
  { system: 'd20' },
  { system: 'd20', kind: 'deity' },
  { system: '5e', kind: 'race' },
  { system: 'd20', kind: 'race', setting: 'eberron' },
])('%j is refused', (input) => expect(ask(input).error.code).toBe('bad-input'))
