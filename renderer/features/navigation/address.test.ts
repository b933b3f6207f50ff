import fc from 'fast-check'
import { expect, it } from 'vitest'
import { addressOf, placeAt } from './address'

it('leads back to its screen and tab, whatever an id holds', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 })
  const screen = fc.oneof(
    fc.record({ kind: fc.constantFrom('character', 'party'), id: text }),
    fc.record({ kind: fc.constant('rules'), entry: fc.option(text, { nil: undefined }) }),
    fc.record({ kind: fc.constantFrom('house-rules', 'backups', 'bin') }),
  )
  fc.assert(
    fc.property(screen, fc.option(text, { nil: undefined }), (screen, tab) => {
      const { hash } = new URL(addressOf({ screen, tab }), 'app://trailmark/')
      expect(placeAt(hash)).toEqual({ screen, tab })
    }),
  )
})

it.each(['', '#', '#/constructor', '#/party', '#/character?id=', '#%'])('takes %j home', (address) =>
  expect(placeAt(address)).toEqual({ screen: { kind: 'home' } }),
)
