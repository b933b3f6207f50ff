import fc from 'fast-check'
import { expect, test } from 'vitest'
import { characterSchema } from '../model/character'
import { sampleParty } from '../party/samples'
import { partySchema } from '../model/party/party'
import { answer } from './answer'
import { parse, verify } from './parse'

let ids = 0
const subjects = ['adnd2e', 'd20'].flatMap((system) => {
  const { party, characters } = sampleParty(system, () => `id-${++ids}`)
  return [[partySchema, party], ...characters.map((each) => [characterSchema, each])]
})

test('verify refuses just what parse does, in the same words, whatever one field becomes', () => {
  const values = fc.constantFrom(undefined, null, 0, 'd20', 'adnd2e', [], [{}], {}, { damage: -1 })
  const verdicts = new Set()
  fc.assert(
    fc.property(fc.constantFrom(...subjects), fc.nat(), values, ([schema, record], place, value) => {
      const keys = Object.keys(record)
      const changed = { ...record, [keys[place % keys.length]]: value }
      const [quick, whole] = [verify, parse].map((check) => answer(() => void check(schema, changed, 'It')))
      expect(quick).toEqual(whole)
      verdicts.add(whole.ok)
    }),
    { numRuns: 300 },
  )
  expect(verdicts.size).toBe(2)
})
