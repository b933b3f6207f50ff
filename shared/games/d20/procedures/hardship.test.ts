// The figures are the SRD's, from its wilderness chapter.
import { plain, worn } from '@tests/support/bonuses'
import { check, sheet } from '@tests/support/characters'
import { hero } from '@tests/support/midnight'
import { expect, test } from 'vitest'
import { withEffects } from '../../../character/effects'

const FIGHTER = plain('d20')
const ENDURING = plain('d20', { feats: [{ id: 'endurance' }], gear: worn('d20', 'leather') })
const hardship = (who, kind, more = {}, dice = []) => check(who, 'd20.hardship', { kind, ...more }, dice)

test.each([
  ['hunger', 10, 0, 4],
  ['thirst', 10, 0, 4],
  ['cold', 15, 2, 6],
  ['heat', 15, 2, 2],
])('%s is DC %i, at +%i, or +%i with Endurance and armour', (kind, dc, usual, enduring) => {
  expect(hardship(FIGHTER, kind)).toMatchObject({ dc: { value: dc }, bonus: { value: usual } })
  expect(hardship(ENDURING, kind).bonus.value).toBe(enduring)
  expect(hardship(ENDURING, kind, { situations: ['hardship'] }).bonus.value).toBe(enduring)
})

test('a Dorn has 5 more against cold, and 1 against heat', () => {
  expect(['cold', 'heat'].map((kind) => hardship(hero(), kind).bonus.value)).toEqual([7, 3])
})

test('a cold weather outfit gives 5', () => {
  expect(hardship(plain('d20', { gear: worn('d20', 'cold-weather-outfit') }), 'cold').bonus.value).toBe(7)
})

test('a natural 20 decides a save, but not a check', () => {
  expect(hardship(FIGHTER, 'cold', { previous: 20 }, [20]).success).toBe(true)
  expect(hardship(FIGHTER, 'thirst', { previous: 20 }, [20, 5])).toMatchObject({
    facts: { failed: 1, nonlethal: 5 },
  })
})

test('heat rolls a d4, and the chance is that of passing every save', () => {
  expect(hardship(FIGHTER, 'heat', {}, [2]).needs.sides).toBe(4)
  expect(hardship(FIGHTER, 'heat', { checks: 2 }).overallChance).toBeCloseTo((8 / 20) * (7 / 20))
})

test('applied, the damage adds up and the fatigue does not', () => {
  const { effects } = hardship(FIGHTER, 'cold', {}, [2, 3])
  const { hitPoints, ongoing } = sheet(withEffects(FIGHTER, [...effects, ...effects]))
  expect([hitPoints.nonlethal, ongoing.map(({ name }) => name)]).toEqual([6, ['Fatigued']])
})
