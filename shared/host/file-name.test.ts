import fc from 'fast-check'
import { expect, it } from 'vitest'
import { safeFileName } from './file-name'

it.each([
  ['Brenna.json', 'Brenna.json'],
  ['Ælfwine Ольга 林.pdf', 'Ælfwine Ольга 林.pdf'],
  ['../../notes/Brenna.json', 'notes Brenna.json'],
  ['<b>Tam</b>: "the Quick"?.pdf', 'b Tam b the Quick.pdf'],
  ['CON.json', '_CON.json'],
  ['...json', 'Untitled.json'],
])('saves %j as %j', (name, safe) => expect(safeFileName(name)).toBe(safe))

it('makes one short, visible file name of any text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
      const name = safeFileName(`${text}.json`)
      expect(name).toMatch(/^[^./\\][^/\\]*\.json$/)
      expect(Buffer.byteLength(name)).toBeLessThan(240)
    }),
  )
})
