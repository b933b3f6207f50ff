import fc from 'fast-check'
import { expect, test } from 'vitest'
import { custom, needing } from '../../tests/support/house-rules'
import { adnd2eContent } from '../games/adnd2e/content'
import { circlesIn } from './faults'

const cycleIn = (...proficiencies) => circlesIn({ proficiencies })[0] ?? null

test('the built-in lists have no cycle', () => {
  expect(cycleIn(...adnd2eContent().proficiency.values())).toBeNull()
})

test('names only those on the circle, in order', () => {
  const cycle = cycleIn(needing('Lead', 'a'), needing('A', 'b'), needing('B', 'c'), needing('C', 'a'))
  expect(cycle).toBe('Prerequisites cannot go in a circle: A needs B, which needs C, which needs A.')
})

test('finds a cycle through a built-in, and one deep inside all and any', () => {
  expect(cycleIn(needing('Swimming', 'deep-diving'))).toContain(
    ': Swimming needs Deep Diving, which needs Swimming.',
  )
  const prerequisite = { all: [{ level: 3 }, { any: [{ race: 'elf' }, { proficiency: 'a' }] }] }
  expect(cycleIn(custom('A', { prerequisite }))).toContain(': A needs A.')
})

test('an unknown prerequisite is no cycle, and nor is the longest chain allowed', () => {
  expect(cycleIn(...Array.from({ length: 1000 }, (_, n) => needing(`P${n}`, `p${n + 1}`)))).toBeNull()
})

test('finds a cycle exactly when the proficiencies cannot be learnt in any order', () => {
  const node = fc.integer({ min: 0, max: 5 })
  fc.assert(
    fc.property(fc.array(fc.array(node, { maxLength: 2 }), { minLength: 6, maxLength: 6 }), (needs) => {
      const learnt = new Set()
      for (let pass = 0; pass < needs.length; pass++)
        needs.forEach((each, n) => each.every((needed) => learnt.has(needed)) && learnt.add(n))
      const definitions = needs.map((each, n) =>
        custom(`P${n}`, { prerequisite: { all: each.map((needed) => ({ proficiency: `p${needed}` })) } }),
      )
      expect(cycleIn(...definitions) === null).toBe(learnt.size === needs.length)
    }),
    { numRuns: 400 },
  )
})
