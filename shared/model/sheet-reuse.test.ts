import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sheetOf } from '../games'
import { sampleParty } from '../party/samples'

let ids = 0
const everyone = ['adnd2e', 'd20'].flatMap((system) => sampleParty(system, () => `id-${++ids}`).characters)

const points = fc.integer({ min: 0, max: 45 })
const change = fc.oneof(
  fc.record({
    hitPoints: fc.record(
      { damage: points, nonlethal: points, temporary: fc.nat(5), max: fc.constantFrom(8, 20) },
      { requiredKeys: [] },
    ),
  }),
  fc.record({ notes: fc.string(), player: fc.string() }),
  fc.record({ conditions: fc.constantFrom(undefined, [{ id: 'stable' }], [{ id: 'fatigued' }]) }),
)

test('after any wounds and notes, the sheet is the one that a new copy of the character gets', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...everyone),
      fc.array(change, { minLength: 2 }),
      fc.constantFrom({}, { deathAtMinusTen: true }),
      (first, changes, rules) => {
        let character = first
        for (const each of changes) {
          character = { ...character, ...each }
          expect(sheetOf(character, rules)).toEqual(sheetOf(structuredClone(character), rules))
        }
      },
    ),
    { numRuns: 30 },
  )
})

test('a scratch works no other number out again', () => {
  const [before] = everyone
  const after = { ...before, hitPoints: { ...before.hitPoints, damage: 1 } }
  expect(sheetOf(before).ac).toBe(sheetOf(after).ac)
  expect(sheetOf(after).hitPoints.current).toBe(sheetOf(before).hitPoints.max.value - 1)
})
