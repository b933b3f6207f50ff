// Delimited text as rows of cells. A CSV library will not do: people, and spreadsheets' clipboards, leave
// ditto marks and quotations unescaped, and two of those look like one quoted cell that swallows the rows between.

export interface Row {
  /** As the spreadsheet shows it. */
  number: number
  cells: string[]
  /** A quote that leaves it unclear where a cell ends. */
  broken: boolean
}

/** The cell that a quote opens at `start`, if it is closed just where a cell may end. */
function quotedCell(text: string, start: number, delimiter: string) {
  let close = text.indexOf('"', start + 1)
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
  if (close < 0) return null
  let end = close + 1
  while (text[end] === ' ') end++
  if (end < text.length && text[end] !== delimiter && text[end] !== '\n') return null
  return { cell: text.slice(start + 1, close).replaceAll('""', '"'), end }
}

/** Whether a cell's two quotes may each belong to a cell of its own. */
function mayBeStray(cell: string, delimiter: string): boolean {
  if (delimiter === '\t' && cell.includes('\t')) return true
  const inner = cell.replaceAll(' ', '')
  return (
    cell.includes(delimiter) && [inner[0], inner.at(-1)].every((edge) => edge === delimiter || edge === '\n')
  )
}

function readRow(text: string, from: number, delimiter: string, trustQuotes: boolean) {
  const row = { cells: [] as string[], broken: false, doubted: false, end: from - 1 }
  do {
    let start = row.end + 1
    while (text[start] === ' ') start++
    const opensQuote = text[start] === '"'
    const quoted = opensQuote ? quotedCell(text, start, delimiter) : null
    const doubted = quoted !== null && mayBeStray(quoted.cell, delimiter)
    row.doubted ||= doubted
    if (quoted && (!doubted || (trustQuotes && !quoted.cell.includes('\n')))) {
      row.cells.push(quoted.cell)
      row.end = quoted.end
      continue
    }
    row.end = start
    while (row.end < text.length && text[row.end] !== delimiter && text[row.end] !== '\n') row.end++
    const cell = text.slice(start, row.end)
    row.cells.push(cell)
    // Between tabs, a cell needs no quotes to hold a comma, so an open one is just a letter.
    const staysOpen = opensQuote && cell.trim() !== '"' && cell.split('"').length % 2 === 0
    row.broken ||= staysOpen && delimiter !== '\t'
  } while (text[row.end] === delimiter)
  return row
}

/** The rows that are not empty. `width`, the header's, decides between two readings of a row. */
export function* rowsOf(text: string, delimiter: string, width = 0): Generator<Row> {
  for (let from = 0, number = 1; from < text.length; number++) {
    let row = readRow(text, from, delimiter, true)
    if (row.doubted && row.cells.length !== width) row = readRow(text, from, delimiter, false)
    from = row.end + 1
    if (row.cells.some((cell) => cell.trim())) yield { number, cells: row.cells, broken: row.broken }
  }
}
