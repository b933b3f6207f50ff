import { expect, it } from 'vitest'
import { fingerprint } from './fingerprint'

it('is the same for the same data after a trip through JSON, whatever the order of its keys', () => {
  expect(fingerprint({ b: [1, { d: null }], a: 'x', gone: undefined })).toBe(
    fingerprint({ a: 'x', b: [1, { d: null }] }),
  )
})

it('tells apart data that is much alike', () => {
  const shapes = [1, '1', [1], [[1]], [[], 1], ['a', 'b'], ['ab'], ['b', 'a'], { a: 'b' }, {}, [], '', null]
  const counts = Array.from({ length: 50_000 }, (_, count) => ({
    damage: count % 250,
    gp: Math.floor(count / 250),
  }))
  const all = [...shapes, ...counts]
  expect(new Set(all.map(fingerprint)).size).toBe(all.length)
})
