import fc from 'fast-check'
import { expect, test } from 'vitest'
import { after } from '@tests/support/characters'
import { contentFor, sheetOf } from '../games'
import { SAMPLE_CHARACTER } from '../games/adnd2e/sample'
import { blankCharacter } from './blank'
import {
  chooseRace,
  classChoices,
  finishCreation,
  raceChoices,
  rolledScores,
  scoreFromDice,
  setRolledScores,
  splitRoom,
} from './creation'

const named = (choices, name) => choices.find((choice) => choice.name === name)
const rolling = (system, scores) => after(blankCharacter(system, ''), setRolledScores('Roll', scores))
const reasons = (choice) => choice.closedBy.map(({ message }) => message).join(' ')

test('blank and sample characters are legal', () => {
  for (const who of [blankCharacter('adnd2e', ''), blankCharacter('d20', ''), SAMPLE_CHARACTER])
    expect(sheetOf(who).problems).toEqual([])
})

test('a score is its best three dice', () =>
  expect([scoreFromDice([1, 6, 2, 5]), scoreFromDice([1, 1, 2])]).toEqual([13, 4]))

test('a split keeps both halves within 3 to 18', () =>
  expect([3, 4, 10, 17, 18].map(splitRoom)).toEqual([0, 1, 2, 1, 0]))

test('a 2e race moves both halves, and its limits are tested before that', () => {
  expect(reasons(named(raceChoices(rolling('adnd2e', {}), {}), 'Dwarf'))).toContain('Constitution 11')
  const hardy = rolling('adnd2e', { health: 11, fitness: 11 })
  const { closedBy, command } = named(raceChoices(hardy, {}), 'Dwarf')
  expect(closedBy).toEqual([])
  expect(after(hardy, command).abilities).toMatchObject({
    health: 12,
    fitness: 12,
    leadership: 9,
    appearance: 9,
  })
})

test('a half-orc keeps Intelligence 3', () => {
  const dull = after(rolling('d20', { intelligence: 4 }), chooseRace('half-orc'))
  expect(dull.abilities).toMatchObject({ strength: 12, intelligence: 3, charisma: 8 })
  expect(after(dull, chooseRace('human')).abilities.intelligence).toBe(4)
  expect(Object.keys(after({ ...dull, draft: 'Gear' }, finishCreation()))).toEqual(
    Object.keys(blankCharacter('d20', '')),
  )
})

test('changing race any number of times keeps the scores as rolled', () => {
  const property = fc.property(
    fc.constantFrom('adnd2e', 'd20'),
    fc.array(fc.nat(5)),
    fc.integer({ min: 3, max: 18 }),
    (system, picks, score) => {
      const blank = blankCharacter(system, '')
      const rolled = Object.fromEntries(Object.keys(blank.abilities).map((name) => [name, score]))
      const last = picks.reduce(
        (who, index) => after(who, raceChoices(who, {})[index].command),
        rolling(system, rolled),
      )
      expect(rolledScores(last, contentFor(last, {}))).toEqual(rolled)
    },
  )
  fc.assert(property)
})

test('closed classes say why, and a race brings its combinations', () => {
  const choices = classChoices({ ...blankCharacter('adnd2e', ''), race: 'halfling' }, {})
  expect(reasons(named(choices, 'Mage'))).toBe('A halfling cannot be a mage.')
  expect(reasons(named(choices, 'Druid'))).toContain('Charisma 15')
  expect(choices.filter(({ closedBy }) => !closedBy.length).map(({ name }) => name)).toEqual([
    'Fighter',
    'Cleric',
    'Thief',
    'Fighter / thief',
  ])
})
