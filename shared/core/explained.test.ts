import fc from 'fast-check'
import { expect, test } from 'vitest'
import { explained, line, lowering, plus, SOURCE, sum } from './explained'

const typed = (amount, type?, more = {}) => ({
  ...line(`${amount} ${type}`, amount, SOURCE.srd),
  type,
  ...more,
})

test('of one type, the best bonus and the worst penalty count, and the rest say why not', () => {
  const { value, ignored } = explained(
    typed(1, 'luck'),
    typed(3, 'luck'),
    typed(-1, 'luck'),
    typed(-2, 'luck'),
    typed(3, 'luck'),
  )
  expect(value).toBe(1)
  expect(ignored.map(({ amount, reason }) => `${amount} ${reason}`)).toEqual(
    [1, -1, 3].map((each) => `${each} does not stack: luck`),
  )
})

test('a bonus that waits, or is barred, beats nothing', () => {
  const number = explained(
    typed(1, 'morale'),
    typed(4, 'morale', { situation: 'fear' }),
    typed(5, 'morale', { reason: 'asleep' }),
  )
  expect(number).toMatchObject({
    value: 1,
    situational: [{ amount: 4 }],
    ignored: [{ amount: 5, reason: 'asleep' }],
  })
})

test('the sum is the contract’s in any order, built at once or in steps, and whichever way is better', () => {
  const types = [undefined, 'dodge', 'circumstance', 'luck', 'armor']
  const any = fc.array(
    fc.tuple(fc.integer({ min: -5, max: 5 }), fc.constantFrom(...types)).map((each) => typed(...each)),
  )
  fc.assert(
    fc.property(any, fc.nat(10), (lines, cut) => {
      const of = (type) => lines.filter((each) => each.type === type).map(({ amount }) => amount)
      const adding = sum(types.slice(0, 3).flatMap(of))
      const expected =
        adding + sum(types.slice(3).map((type) => Math.max(0, ...of(type)) + Math.min(0, ...of(type))))
      const inSteps = plus(explained(...lines.slice(0, cut)), ...lines.slice(cut))
      for (const number of [explained(...lines), explained(...lines.toReversed()), inSteps]) {
        expect(number.value).toBe(expected)
        expect(number.lines.length + (number.ignored?.length ?? 0)).toBe(lines.length)
      }
      expect(explained(...lowering(lines)).value + expected).toBe(0)
    }),
  )
})
