import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, it } from 'vitest'
import { rowsOf } from './rows'

const cellsOf = (text, delimiter) => [...rowsOf(text, delimiter, 3)].map(({ cells }) => cells)
const textOf = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 })
const tableOf = (cell) => fc.array(fc.tuple(cell, fc.constant('x'), cell), { minLength: 1 })

it('reads whatever a CSV library writes', () => {
  const cell = textOf('a', ' ', '"', ',', ';', '\n').map((text) => `a${text}`)
  fc.assert(
    fc.property(tableOf(cell), fc.constantFrom(',', ';', '\t'), (table, delimiter) => {
      expect(cellsOf(Papa.unparse(table, { delimiter, newline: '\n' }), delimiter)).toEqual(table)
    }),
  )
})

it('keeps every pasted row and column in its place, whatever quotes the cells hold', () => {
  const row = fc.tuple(fc.constant('x'), textOf('a', '"', ','), textOf('a', '"', ','))
  const bare = (table) => table.map((cells) => cells.map((cell) => cell.replaceAll('"', '')))
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (table) => {
      expect(bare(cellsOf(table.map((cells) => cells.join('\t')).join('\n'), '\t'))).toEqual(bare(table))
    }),
    { numRuns: 500 },
  )
})
