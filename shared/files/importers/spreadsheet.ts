// A GM's spreadsheet as CSV, TSV or pasted rows: one 2e character a row.
import { refuse } from '../../core/answer'
import { listed } from '../../core/text'
import { LIMITS } from '../../core/limits'
import { at, refuseCrowd, type Contents, type OnProgress } from '../incoming'
import { classesOf, hitPointsOf, isBlank, percentileOf, quoted } from './cells'
import { columnsOf, type Column } from './columns'
import { completed, scoresOf } from './foreign-character'
import { nameKey } from './names'
import { picksIn, piecesOf, weaponsIn, type Warn } from './picks'
import { rowsOf } from './rows'

const ROWS_ABOVE_HEADER = 50
const FREE_TEXT: Column[] = ['name', 'player', 'notes', 'gmNotes']
const DITTO = /^(["“”〃]|'')$/

/** The header is the row, and the separator the one, that gives the most known headings. */
function findHeader(text: string) {
  const top = text.slice(0, 100_000).split('\n', ROWS_ABOVE_HEADER).join('\n')
  let best = { delimiter: '', row: 0, headings: [] as string[], known: 1 }
  for (const delimiter of [',', ';', '\t', '|']) {
    for (const { cells: headings, number: row } of rowsOf(top, delimiter)) {
      const known = new Set(columnsOf(headings).filter(Boolean)).size
      if (known > best.known) best = { delimiter, row, headings: headings.map((each) => each.trim()), known }
    }
  }
  if (!best.delimiter) {
    refuse(
      'bad-input',
      'It has no header row with headings such as Name, Race, Class and Level. Trailmark opens its own JSON and PDF files, CSV and TSV spreadsheets, and Roll20 exports.',
    )
  }
  const columns = columnsOf(best.headings)
  if (!columns.includes('name')) refuse('bad-input', `Row ${best.row}: The header has no Name column.`)
  const twice = columns.findIndex((column, index) => column && columns.indexOf(column) < index)
  if (twice >= 0)
    refuse(
      'bad-input',
      `Row ${best.row}: Two columns give ${quoted(best.headings[twice]!)}. Remove or rename one.`,
    )
  return { ...best, columns }
}

function characterOf(cell: (column: Column) => string, unknown: string[], warn: Warn) {
  if (!cell('name')) refuse('bad-input', 'The name is empty. Fill it in, or delete the row.')
  if (/d20|^3|midnight/i.test(cell('system')))
    refuse('bad-input', 'A spreadsheet can hold only AD&D 2e characters.')
  const { abilities, exceptionalStrength } = scoresOf(cell)
  const [, current = cell('currentHp'), max = cell('hp')] = /^([^/]+)\/([^/]+)$/.exec(cell('hp')) ?? []
  return completed(
    {
      name: cell('name'),
      player: cell('player'),
      race: cell('race'),
      classes: classesOf(cell('class'), cell('level'), warn),
      kit: cell('kit'),
      alignment: cell('alignment'),
      abilities,
      exceptionalStrength: cell('exceptionalStrength')
        ? percentileOf(cell('exceptionalStrength'))
        : exceptionalStrength,
      hitPoints: hitPointsOf(current, max),
      proficiencies: picksIn(cell('proficiencies'), warn),
      weaponProficiencies: weaponsIn(cell('weapons'), warn),
      languages: piecesOf(cell('languages')),
      notes: cell('notes'),
      gmNotes: [cell('gmNotes'), ...unknown].filter(Boolean).join('\n'),
    },
    warn,
  )
}

/** Spreadsheets and web pages leave no-break spaces, control codes and split accents behind. */
const cleaned = (cell: string): string =>
  cell
    .normalize()
    .replace(/[^\S\n]/g, ' ')
    .replace(/[^\P{Cc}\n](\[[\d;]*m)?/gu, '')
    .trim()

export function readSpreadsheet(raw: string, onProgress?: OnProgress): Contents {
  const text = raw.replace(/\r\n?/g, '\n')
  const { delimiter, row: headerRow, headings, columns } = findHeader(text)
  const headingOf = (index: number) => headings[index] || `Column ${index + 1}`
  const warnings: string[] = []

  const rows: { row: number; cells: string[] }[] = []
  for (const { cells, number: row, broken } of rowsOf(text, delimiter, headings.length)) {
    if (row <= headerRow) continue
    if (broken)
      refuse('bad-input', `Row ${row}: A quote is not closed, or stands in the middle of a quoted cell.`)
    if (cells.some((cell) => cell.length > LIMITS.textLength))
      refuse('bad-input', `Row ${row}: A cell is longer than ${LIMITS.textLength} letters.`)
    if (cells.slice(headings.length).some((cell) => cell.trim()))
      refuse(
        'bad-input',
        `Row ${row} has more cells than the header. Put quotes round a cell that holds “${delimiter}”.`,
      )
    const looksLikeRows = (cell: string) =>
      cell.includes('\n') && cell.split(delimiter).length >= headings.length
    if (cells.some(looksLikeRows))
      warnings.push(
        `Row ${row}: The lines between two quotes are read as one cell. If they are rows, take the quotes out.`,
      )
    const undittoed = (cell: string, index: number) => {
      if (!DITTO.test(cell.trim())) return cell
      const above = rows.at(-1) ?? refuse('bad-input', `Row ${row}: A ditto mark has no row above it.`)
      return above.cells[index] ?? ''
    }
    refuseCrowd(rows.push({ row, cells: cells.map(undittoed) }))
  }

  const unknownHeadings = new Set<string>()
  const read = rows.flatMap(({ row, cells: rawCells }, index) => {
    onProgress?.(index, rows.length)
    const cells = rawCells.map(cleaned)
    const known = new Map(cells.map((each, i) => [columns[i], each]))
    const cell = (column: Column) => {
      const value = known.get(column) ?? ''
      return FREE_TEXT.includes(column) || !isBlank(value) ? value : ''
    }
    const name = cell('name').replaceAll('\n', ' ')
    known.set('name', name)
    const filled = cells.filter(Boolean)
    if (cells.every((each, i) => nameKey(each) === nameKey(headings[i] ?? ''))) return []
    if (filled.length < 2 || (/^(totals?|sum|average)\b/i.test(filled[0]!) && !cell('class'))) {
      warnings.push(`Row ${row} (${quoted(filled[0] ?? '')}) is not a character, and is left out.`)
      return []
    }
    const unknown = cells.flatMap((each, i) => {
      if (columns[i] || !each) return []
      unknownHeadings.add(quoted(headingOf(i)))
      return `${headingOf(i)}: ${each}`
    })
    const place = name ? `Row ${row} (${name.slice(0, 60)})` : `Row ${row}`
    return at(place, () => characterOf(cell, unknown, (message) => warnings.push(`${place}: ${message}`)))
  })

  if (!read.length) refuse('bad-input', 'There is no character below the header.')
  if (unknownHeadings.size)
    warnings.unshift(
      `Columns that Trailmark does not know go to the GM’s notes: ${listed([...unknownHeadings])}.`,
    )
  return { characters: read.map((each) => each.character), stated: read.map((each) => each.stated), warnings }
}
