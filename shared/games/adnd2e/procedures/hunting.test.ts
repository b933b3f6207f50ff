import { expect, test } from 'vitest'
import { check, holding, sources } from '../../../../tests/support/fighter'

const stalk = (...rest) => check(holding('hunting'), 'hunting.stalk', ...rest)

test('the chance of a whole stalk is the mean over the five bands of the d100', () => {
  // From 101–120 yards it is five checks to 20 yards, and one more for each further band.
  const closing = (0.75 ** 5 + 0.75 ** 6 + 0.75 ** 7 + 0.75 ** 8 + 0.75 ** 9) / 5
  expect(stalk().overallChance).toBeCloseTo(0.75 * closing, 12)
})

test('game found within the range wanted needs no closing', () => {
  expect(stalk({ closeTo: 150 }, [1, 15]).facts).toEqual({ startYards: 115, yards: 115, surprised: true })
})

test('one yard over takes a check', () => {
  expect(stalk({ closeTo: 100 }, [1, 1, 16]).facts).toEqual({ startYards: 101, yards: 101, surprised: false })
})

test('company and the modifier count on every check, and on the later ones as a ruling', () => {
  const { target, needs } = stalk({ nonproficient: 2, modifier: 1 }, [1, 50])
  expect(sources(target).slice(2)).toEqual(['-2 Survival list', '1 The GM’s call'])
  expect(sources(needs.target).slice(2)).toEqual(['-2 Trailmark ruling', '1 The GM’s call'])
})

test('a snare that is badly built is never set', () => {
  const set = (inputs, dice) => check(holding('set-snares'), 'set-snares.set', inputs, dice)
  expect(set({}, [13])).toMatchObject({ needs: null, success: false, facts: { hours: 1 } })
  expect(set({}).overallChance).toBeCloseTo(0.6 ** 2)
  expect(set({ size: 'large', people: 3, built: true }, [4, 4, 8])).toMatchObject({
    success: true,
    facts: { hours: 8 },
  })
})
