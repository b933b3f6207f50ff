import { expect, test } from 'vitest'
import { messages, sheetOf, wearing } from '../../../tests/support/adnd2e'

const dexterity = (score) => ({ abilities: { aim: score, balance: score } })
const scores = (result) => result.classSkills[0].skills.map(({ target }) => target.value)
const spending = (points) => ({
  classSkills: Object.entries(points).map(([id, points]) => ({ class: 'thief', id, points })),
})

// prettier-ignore
test.each([
  ['thief 1', { ...dexterity(14), ...wearing('leather') }, [15, 10, 5, 10, 5, 15, 60, 0]],
  ['thief 1', { race: 'halfling', ...dexterity(18) }, [35, 30, 15, 40, 35, 20, 55, 0]],
  ['thief 1', { race: 'dwarf', ...dexterity(9), ...wearing('studded-leather') }, [0, 0, 0, 0, 0, 5, 20, 0]],
  ['thief 1', { race: 'elf', ...dexterity(19), gear: [{ name: 'Elven chain +1', kind: 'armor', ac: 5, metal: true, worn: true }] }, [15, 20, 10, 20, 20, 15, 40, 0]],
  ['bard 1', { race: 'half-elf', ...dexterity(17), ...wearing('chain-mail') }, [0, 15, 25, 5]],
  ['ranger 4', dexterity(13), [33, 25]],
  ['ranger 14', { race: 'elf', ...dexterity(13) }, [99, 99]],
])('%s with %j', (classes, change, expected) => {
  expect(scores(sheetOf(classes, change))).toEqual(expected)
})

test('points are counted, and a skill stops at 95', () => {
  const result = sheetOf('thief 3', spending({ 'climb-walls': 40, 'open-locks': 60 }))
  expect(result.classSkills[0].points).toMatchObject({ total: { value: 120 }, spent: 100, left: 20 })
  expect(scores(result)).toMatchObject({ 1: 70, 6: 95 })
  expect(result.problems).toEqual([])
  expect(sheetOf('bard 3').classSkills[0].points.total.value).toBe(50)
})

test('too many points are a problem, in all or on one skill', () => {
  const result = sheetOf('thief 1', spending({ 'open-locks': 31, 'pick-pockets': 30 }))
  expect(messages(result, 'over-budget')).toEqual(['1 thief skill point over budget: 61 spent of 60.'])
  expect(messages(result, 'skill-limit')).toEqual([expect.stringContaining('at most 30')])
})

test('a backstab grows every four levels', () => {
  expect([1, 4, 5, 9, 13, 20].map((level) => sheetOf(`thief ${level}`).backstab.value)).toEqual([
    2, 2, 3, 4, 5, 5,
  ])
  expect(sheetOf('fighter 1')).toMatchObject({ backstab: null, classSkills: [] })
})

test('a former class’s skills warn until the new class passes it', () => {
  const notes = (classes) => sheetOf(classes).classSkills[0].notes
  expect(notes('former thief 3 / mage 3')).toEqual([expect.stringContaining('forfeits')])
  expect(notes('former thief 3 / mage 4')).toEqual([])
})
