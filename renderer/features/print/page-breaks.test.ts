import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runsOf } from './page-breaks'

const sides = (...all) => all.flatMap((side) => side.map((height, place) => ({ height, startsSide: !place })))
const starts = (...all) => runsOf(sides(...all)).map(({ from }) => from)

test('sides that fill their pages keep them, and two thin ones share a page', () => {
  expect(starts([0.5, 0.3], [0.3, 0.3])).toEqual([0, 2])
  expect(starts([0.3, 0.3], [0.2, 0.1])).toEqual([0])
})

test('the weapons stay on the front, though the back is then only a third full', () => {
  expect(starts([0.35, 0.12, 0.13, 0.1], [0.05, 0.2, 0.06])).toEqual([0, 4])
})

test('a little too much for one page is shared evenly between two', () => {
  expect(starts([0.3, 0.25, 0.3], [0.1, 0.1])).toEqual([0, 2])
})

test('every band is printed once, and no page of several is less than a quarter full', () => {
  const side = fc.array(
    fc.integer({ min: 4, max: 30 }).map((percent) => percent / 100),
    { minLength: 1, maxLength: 8 },
  )
  fc.assert(
    fc.property(fc.array(side, { minLength: 1, maxLength: 3 }), (all) => {
      const runs = runsOf(sides(...all))
      expect(runs.map(({ from }) => from)).toEqual([0, ...runs.slice(0, -1).map(({ to }) => to)])
      expect(runs.at(-1).to).toBe(all.flat().length)
      if (runs.length > 1 || runs[0].runsOn) for (const { spare } of runs) expect(spare).toBeLessThan(3 / 4)
    }),
  )
})
