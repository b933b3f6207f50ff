import { expect, test } from 'vitest'
import { after, character } from '../../../tests/support/characters'
import { faultsIn } from '../../house-rules/faults'
import { sheetOf } from '../../games'
import { addFeature } from './ongoing'
import { pickFeature, unpickFeature } from './choices'

const own = (id, more) => ({ system: 'd20', id, name: id, ...more })
const rules = {
  features: [
    own('Knacks', {
      choice: {
        count: {
          amount: 0,
          byLevel: [
            [1, 2],
            [19, 3],
          ],
        },
        from: ['Quick', 'Quicker', 'Adept'],
      },
    }),
    own('Quick', { stacks: true, bonuses: [{ to: 'initiative', amount: 1 }] }),
    own('Quicker', { prerequisite: { feature: 'Quick' } }),
    own('Adept', {
      specialty: { label: 'Skill', among: ['Move Silently', 'Hide'] },
      bonuses: [{ to: 'skill.{}', amount: 3 }],
    }),
  ],
}
const sheetAfter = (...commands) =>
  sheetOf(after(character('guide'), [addFeature('Knacks'), ...commands], rules), rules)
const pick = (id, specialty) => pickFeature('Knacks', id, specialty)
const codes = ({ problems }) => problems.map(({ code }) => code)
const plain = sheetAfter()

test('a pick that stacks adds up, and is taken back one at a time', () => {
  expect(faultsIn(rules)).toEqual([])
  expect(sheetAfter(pick('Quick'), pick('Quick')).initiative.value).toBe(plain.initiative.value + 2)
  const less = sheetAfter(pick('Quick'), pick('Quick'), unpickFeature({ of: 'Knacks', id: 'Quick' }))
  expect(less.initiative.value).toBe(plain.initiative.value + 1)
  expect(less.features.find(({ id }) => id === 'Knacks').picks).toEqual({ allowed: 2, left: 1 })
})

test('a specialty says where the bonus goes', () => {
  const bonusIn = ({ skills }, id) => skills.find((each) => each.id === id).bonus.value
  const adept = sheetAfter(pick('Adept', 'Move Silently'))
  expect(bonusIn(adept, 'move-silently')).toBe(bonusIn(plain, 'move-silently') + 3)
  expect(bonusIn(adept, 'hide')).toBe(bonusIn(plain, 'hide'))
  expect(() => sheetAfter(pick('Adept', 'Hide'), pick('Adept', 'hide'))).toThrow('picked already')
})

test('a pick too many, or without its prerequisite, is a problem', () => {
  expect(codes(sheetAfter(pick('Quick'), pick('Quicker')))).toEqual(codes(plain))
  expect(codes(sheetAfter(pick('Quicker')))).toContain('missing-prerequisite')
  expect(codes(sheetAfter(pick('Quick'), pick('Quick'), pick('Quick')))).toContain('too-many-picks')
})
