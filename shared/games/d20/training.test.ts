import { expect, test } from 'vitest'
import { plain } from '@tests/support/bonuses'
import { after, sheet } from '@tests/support/characters'
import { pickFeature } from '../../character/commands/choices'
import { useFeature } from '../../character/commands/ongoing'
import { unspent } from '../../character/sheet-changes'

const own = (id, more) => ({ system: 'd20', id, name: id, ...more })
const having = (features, more = {}, definitions = {}) =>
  plain('d20', {
    classes: [{ id: 'fighter', level: 4 }],
    features: [{ id: features[0].id }],
    definitions: { features, ...definitions },
    ...more,
  })
const codes = (who) => sheet(who).problems.map(({ code }) => code)
const skill = (who, id) => sheet(who).skills.find((row) => row.id === id)

test('a pick’s specialty names the feat that it gives and the class skill that it adds', () => {
  const who = having([
    own('way', { choice: { count: { amount: 1 }, from: ['mastery'] } }),
    own('mastery', {
      specialty: { label: 'Skill' },
      grantedFeats: [{ id: 'skill-focus', specialty: '{}' }],
      classSkills: ['{}'],
    }),
  ])
  expect(unspent(who, sheet(who))).toContainEqual({ pool: 'choices', left: 1, what: 'choice' })
  const master = after(who, pickFeature('way', 'mastery', 'Move Silently'))
  expect(skill(master, 'move-silently')).toMatchObject({ classSkill: true, bonus: { value: 3 } })
  expect(skill(master, 'hide')).toMatchObject({ classSkill: false, bonus: { value: 0 } })
  expect(sheet(master).featSlots.spent).toBe(0)
  expect(unspent(master, sheet(master)).map(({ pool }) => pool)).not.toContain('choices')
})

test('a feat brings features and other feats, even in a circle', () => {
  const feats = [
    { id: 'gift', name: 'Gift', stacks: true, features: [{ id: 'knack' }], grantedFeats: [{ id: 'gift' }] },
  ]
  const who = having(
    [own('nothing'), own('knack', { grantedFeats: [{ id: 'iron-will' }] })],
    { feats: [{ id: 'gift' }] },
    { feats },
  )
  expect(sheet(who).saves.will.value).toBe(1 + 2)
})

test('a feat that is on two lists leaves the narrower one to the feat that is on it alone', () => {
  const lists = [
    { levels: [1], from: ['alertness', 'stealthy'] },
    { levels: [1], from: ['alertness'] },
  ]
  const taking = (...ids) =>
    having([own('drill', { bonusFeats: lists })], {
      race: 'half-orc',
      classes: [{ id: 'rogue', level: 1 }],
      feats: ids.map((id) => ({ id })),
    })
  expect(codes(taking('alertness', 'stealthy', 'iron-will'))).toEqual([])
  expect(codes(taking('alertness', 'agile', 'iron-will'))).toEqual(['bonus-feat'])
})

test('a pick’s prerequisite sees feats and base attack', () => {
  const features = [
    own('way', { choice: { count: { amount: 1 }, from: ['cut'] } }),
    own('cut', { prerequisite: { all: [{ feat: 'alertness' }, { baseAttack: 4 }] } }),
  ]
  const picked = (more) => codes(after(having(features, more), pickFeature('way', 'cut')))
  expect(picked({ feats: [{ id: 'alertness' }] })).toEqual([])
  expect(picked({})).toEqual(['missing-prerequisite'])
  expect(picked({ feats: [{ id: 'alertness' }], classes: [{ id: 'rogue', level: 4 }] })).toEqual([
    'missing-prerequisite',
  ])
})

test('a spell-like ability puts its spell in effect at the feature’s level', () => {
  const who = after(having([own('ward', { spell: 'mage-armor', uses: { amount: 1 } })]), useFeature('ward'))
  expect(who.inEffect).toEqual([{ kind: 'spell', id: 'mage-armor', level: 4, secondsLeft: 4 * 3600 }])
  expect(sheet(who).ac.value).toBe(14)
  expect(() => after(who, useFeature('ward'))).toThrow('no use left')
})
