import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shallowRef } from 'vue'
import { steady } from './steady'

test('the parts that are equal are the old ones', () => {
  const source = shallowRef({ saves: [{ value: 4 }, { value: 1 }], ac: { value: 15 } })
  const shown = steady(() => source.value)
  const before = shown.value
  source.value = { saves: [{ value: 4 }, { value: 2 }], ac: { value: 15 } }
  expect(shown.value.ac).toBe(before.ac)
  expect(shown.value.saves[0]).toBe(before.saves[0])
  expect(shown.value.saves[1]).toEqual({ value: 2 })
})

test('it always equals the latest, and stays the same object for an equal one', () => {
  const key = fc.constantFrom('a', 'b', '0')
  const data = fc.anything({ key, values: [fc.constantFrom(0, 1, null, undefined)], maxKeys: 3, maxDepth: 3 })
  fc.assert(
    fc.property(fc.array(data, { minLength: 2 }), (states) => {
      const source = shallowRef()
      const shown = steady(() => source.value)
      for (const state of states) {
        source.value = state
        const now = shown.value
        expect(now).toStrictEqual(state)
        source.value = structuredClone(state)
        expect(shown.value).toBe(now)
      }
    }),
  )
})
