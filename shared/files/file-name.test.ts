import fc from 'fast-check'
import { expect, it } from 'vitest'
import { fileName, fileNamer } from './file-name'

const FAMILY = '👩‍👩‍👧'

it.each([
  ['Brenna.json', 'Brenna.json'],
  ['Ælfwine Ольга 林.pdf', 'Ælfwine Ольга 林.pdf'],
  ['../../notes/Brenna.json', 'notes Brenna.json'],
  ['<b>Tam</b>: "the Quick"?.pdf', 'b Tam b the Quick.pdf'],
  ['CON.json', '_CON.json'],
  ['...json', 'Unnamed.json'],
])('saves %j as %j', (name, safe) => expect(fileName(name)).toBe(safe))

it.each([
  ['Brenna v1.2', 'Brenna v1.2.pdf'],
  [`The ${FAMILY} band`, `The ${FAMILY} band.pdf`],
  ['../../etc/passwd', 'etc passwd.pdf'],
  ['<b>Ярослава</b>', 'b Ярослава b.pdf'],
  ['nul.v2', '_nul.v2.pdf'],
  [' .. ', 'Unnamed.pdf'],
  // Each takes 3 bytes, or 18, of the 196 that the extension leaves.
  ['山'.repeat(200), `${'山'.repeat(65)}.pdf`],
  [FAMILY.repeat(20), `${FAMILY.repeat(10)}.pdf`],
])('names the PDF of %s', (name, safe) => expect(fileName(name, 'pdf')).toBe(safe))

it('makes one short, visible name of any text, whose suffix outlives the shell’s own check', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
      const name = fileName(text, 'json', ' (for players)')
      expect(name).toMatch(/^[^./\\][^/\\]* \(for players\)\.json$/)
      expect(Buffer.byteLength(name)).toBeLessThan(240)
      expect(fileName(name)).toBe(name)
    }),
  )
})

it('keeps Trailmark’s own extension on a name that is cut', () => {
  expect(fileName(`${'a'.repeat(300)}.trailmark`)).toMatch(/^a{190}\.trailmark$/)
})

it('never gives one folder the same name twice, whatever the case or the spelling of an accent', () => {
  const names = ['Éowa', 'ÉOWA', 'E\u0301owa', 'Éowa (2)', 'a/b', 'a:b', '', '?']
  expect(names.map(fileNamer('pdf'))).toEqual([
    'Éowa.pdf',
    'ÉOWA (2).pdf',
    'E\u0301owa (3).pdf',
    'Éowa (2) (2).pdf',
    'a b.pdf',
    'a b (2).pdf',
    'Unnamed.pdf',
    'Unnamed (2).pdf',
  ])
})
