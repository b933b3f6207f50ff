import { expect, test } from 'vitest'
import { after, character, sheet } from '../../tests/support/characters'
import { custom, needing } from '../../tests/support/house-rules'
import { adnd2eContent } from '../games/adnd2e/content'
import { withDefinitionsCarried } from './carried'
import { definitionDifferences, keepOwnVersion, takeTablesVersion } from './differences'

const table = (change) => ({ proficiencies: [custom('Skiing', change)] })
const skier = withDefinitionsCarried(character('fighter', { holds: ['skiing'] }), table())
const withTablesVersion = (who, difference, rules) => after(who, takeTablesVersion(difference), rules)
const withOwnVersionKept = (who, difference) => after(who, keepOwnVersion(difference))

test('a character carries what it uses, with prerequisites of prerequisites and its kit', () => {
  const rules = {
    proficiencies: [needing('A', 'b'), needing('B', 'c'), custom('C'), custom('Granted'), custom('Unused')],
    kits: [
      { name: 'Scout', grants: [{ id: 'granted' }] },
      { name: 'Diver', grants: [] },
    ],
  }
  const who = withDefinitionsCarried(character('fighter', { holds: ['a'], kit: 'scout' }), rules)
  expect(who.definitions.proficiencies.map(({ id }) => id).sort()).toEqual(['a', 'b', 'c', 'granted'])
  expect(who.definitions.kits.map(({ name }) => name)).toEqual(['Scout'])
  expect(sheet(who)).toEqual(sheet(who, rules))
})

test('there is no difference when the table agrees, or lacks the definition', () => {
  expect(definitionDifferences(skier, table())).toEqual([])
  expect(definitionDifferences(skier, {})).toEqual([])
})

test('lists the fields that differ, and no others', () => {
  const [{ name, fields }] = definitionDifferences(skier, table({ slots: 2, prerequisite: { level: 3 } }))
  expect(name).toBe('Skiing')
  expect(fields).toEqual([
    { label: 'Slots', mine: '1', table: '2' },
    { label: 'Prerequisites', mine: '', table: 'level 3' },
  ])
})

test('the character’s own version holds until the table’s is taken', () => {
  const rules = table({ modifier: 3 })
  expect(sheet(skier, rules).proficiencies[0].target.value).toBe(11)
  const changed = withTablesVersion(skier, definitionDifferences(skier, rules)[0], rules)
  expect(sheet(changed).proficiencies[0].target.value).toBe(14)
  expect(definitionDifferences(changed, rules)).toEqual([])
})

test('keeping one’s own is remembered until the table’s changes again', () => {
  const rules = table({ modifier: 3 })
  const kept = withOwnVersionKept(skier, definitionDifferences(skier, rules)[0])
  expect(sheet(kept, rules).proficiencies[0].target.value).toBe(11)
  expect(definitionDifferences(kept, rules)).toMatchObject([{ kept: true }])
  expect(definitionDifferences(kept, table({ modifier: 4 }))).toMatchObject([{ kept: false }])
})

test('a changed built-in differs from the book’s at a table that has not changed it', () => {
  const { source, ...swimming } = adnd2eContent().proficiency.get('swimming')
  const who = character('fighter', {
    holds: ['swimming'],
    definitions: { proficiencies: [{ ...swimming, groups: ['rogue'] }] },
  })
  const [difference] = definitionDifferences(who, {})
  expect(difference.fields).toEqual([{ label: 'Groups', mine: 'Rogue', table: 'General' }])
  expect(withTablesVersion(who, difference, {}).definitions.proficiencies).toEqual([])
})

test('kits are compared by their free picks, in any order', () => {
  const scout = (...ids) => ({ kits: [{ name: 'Scout', grants: ids.map((id) => ({ id })) }] })
  const who = character('fighter', { kit: 'Scout', definitions: scout('hunting', 'alertness') })
  expect(definitionDifferences(who, scout('alertness', 'hunting'))).toEqual([])
  const [difference] = definitionDifferences(who, scout('foraging'))
  expect(difference.fields).toEqual([{ label: 'Free picks', mine: 'Alertness; Hunting', table: 'Foraging' }])
  expect(definitionDifferences(withOwnVersionKept(who, difference), scout('foraging'))).toMatchObject([
    { kept: true },
  ])
  expect(sheet(withTablesVersion(who, difference, scout('foraging'))).proficiencies).toMatchObject([
    { id: 'foraging', cost: 0 },
  ])
})
