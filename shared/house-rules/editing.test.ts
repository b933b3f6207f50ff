import { expect, test } from 'vitest'
import { character, check, sheet } from '../../tests/support/characters'
import { custom, needing } from '../../tests/support/house-rules'
import { withDefinition, withoutDefinition } from './editing'

const fresh = (name, change) => custom(name, { ...change, id: undefined })
const withProficiency = (rules, draft) => withDefinition(rules, 'adnd2e', 'proficiency', draft, draft.id)
const withoutProficiency = (rules, id) => withoutDefinition(rules, 'adnd2e', 'proficiency', id)
const withKit = (rules, draft, oldId) => withDefinition(rules, 'adnd2e', 'kit', draft, oldId)

test('a new proficiency behaves like a built-in one', () => {
  const rules = withProficiency(
    {},
    fresh(' Ice Fishing ', {
      slots: 2,
      ability: 'intuition',
      modifier: -2,
      prerequisite: { proficiency: 'swimming' },
      standingBonuses: [{ to: 'foraging', amount: 1 }],
    }),
  )
  const who = character('fighter', { holds: ['ice-fishing', 'foraging'] })
  const { proficiencies, problems } = sheet(who, rules)
  expect(proficiencies.map(({ name, cost, target }) => [name, cost, target.value])).toEqual([
    ['Ice Fishing', 2, 16 - 2],
    ['Foraging', 1, 11 - 2 + 1],
  ])
  expect(problems.map(({ message }) => message)).toEqual(['Ice Fishing needs Swimming.'])
  expect(check(who, 'proficiency', { id: 'ice-fishing' }, [15], rules).facts).toEqual({ margin: 1 })
})

test('a renamed proficiency keeps its id and its place', () => {
  const rules = withProficiency({ proficiencies: [custom('A'), custom('B')] }, { ...custom('A'), name: 'Z' })
  expect(rules.proficiencies.map(({ id, name }) => `${id} ${name}`)).toEqual(['a Z', 'b B'])
  expect(() => withProficiency(rules, fresh('A'))).toThrow('belongs to Z')
})

test('empty groups in a prerequisite are dropped, and lone parts unwrapped', () => {
  const saved = (prerequisite) =>
    withProficiency({}, fresh('A', { prerequisite })).proficiencies[0].prerequisite
  expect(saved({ all: [{ any: [] }] })).toBeUndefined()
  expect(saved({ any: [{ all: [{ level: 2 }] }, { any: [] }, { race: 'elf' }] })).toEqual({
    any: [{ level: 2 }, { race: 'elf' }],
  })
})

test('refuses an empty name, and one that is taken', () => {
  expect(() => withProficiency({}, fresh('?!'))).toThrow('a letter or a digit')
  expect(() => withProficiency({}, fresh('fire building'))).toThrow('belongs to Fire-building')
})

test('refuses a cycle, also one that bringing back a built-in would close', () => {
  expect(() =>
    withProficiency(
      { proficiencies: [needing('A', 'b')] },
      fresh('B', { prerequisite: { proficiency: 'a' } }),
    ),
  ).toThrow('A needs B, which needs A')
  const reversed = { proficiencies: [custom('Deep Diving'), needing('Swimming', 'deep-diving')] }
  expect(() => withoutProficiency(reversed, 'deep-diving')).toThrow('Swimming needs Deep Diving')
  expect(withoutProficiency(reversed, 'swimming').proficiencies).toEqual([custom('Deep Diving')])
})

test('a kit can be renamed, but not to the name of another', () => {
  const rules = {
    kits: [
      { name: 'Scout', grants: [] },
      { name: 'Diver', grants: [] },
    ],
  }
  expect(withKit(rules, { name: 'Guide', grants: [] }, 'scout').kits.map(({ name }) => name)).toEqual([
    'Guide',
    'Diver',
  ])
  expect(() => withKit(rules, { name: 'diver ', grants: [] }, 'scout')).toThrow('belongs to Diver')
  expect(() => withKit(rules, { name: ' ', grants: [] })).toThrow('Give the kit a name')
})
