// A GM's spreadsheet, from any kind of file: one character a row.
import { answer, refuse } from '../../core/answer'
import { LIMITS } from '../../core/limits'
import { listed } from '../../core/text'
import { at, refuseCrowd, type Contents, type Guess, type Reading } from '../incoming'
import { rulesetOf, type Ruleset } from '../rulesets'
import { isBlank, quoted } from './cells'
import type { Column } from './columns'
import { refuseWrongHeader, type Header } from './header'
import { nameKey } from './names'
import { isSummary, rulesetNamed, rulesetOfTable } from './row-kinds'
import { ROW_READERS } from './row-readers'
import type { Row } from './rows'

export interface Table {
  header: Header
  rows: Iterable<Row>
  /** A workbook's sheet has a name, and a `place` in messages if it is one of several. */
  name?: string
  place?: string
}

const FREE_TEXT: Column[] = ['name', 'player', 'notes', 'gmNotes']
const DITTO = /^(["“”〃]|'')$/

/** Spreadsheets and web pages leave no-break spaces, control codes and split accents behind. */
const cleaned = (cell: string): string =>
  cell
    .normalize()
    .replace(/[^\S\n]/g, ' ')
    .replace(/[^\P{Cc}\n](\[[\d;]*m)?/gu, '')
    .trim()

/** The rows below the header, with each ditto mark filled in. */
function bodyOf({ header, rows }: Table): Row[] {
  refuseWrongHeader(header)
  const body: Row[] = []
  for (const row of rows) {
    const { cells, number } = row
    if (number <= header.row) continue
    if (cells.some((cell) => cell.length > LIMITS.textLength))
      refuse('bad-input', `Row ${number}: A cell is longer than ${LIMITS.textLength} letters.`)
    const undittoed = (cell: string, index: number) => {
      if (!DITTO.test(cell.trim())) return cell
      const above = body.at(-1) ?? refuse('bad-input', `Row ${number}: A ditto mark has no row above it.`)
      return above.cells[index] ?? ''
    }
    refuseCrowd(body.push({ ...row, cells: cells.map(undittoed) }))
  }
  return body
}

/** What the rows have given so far. */
interface Findings {
  read: Guess[]
  doubtful: Guess[]
  warnings: string[]
  unknownHeadings: Set<string>
  /** What was taken for the rows that name no game of their own. */
  assumed?: Ruleset
}

function readRow({ number, cells: raw }: Row, table: Table, usual: Ruleset, found: Findings): void {
  const { headings, columns } = table.header
  const cells = raw.map(cleaned)
  if (cells.every((each, i) => nameKey(each) === nameKey(headings[i] ?? ''))) return
  const known = new Map(cells.map((each, i) => [columns[i], each]))
  known.set('name', (known.get('name') ?? '').replaceAll('\n', ' '))
  const cell = (column: Column) => {
    const value = known.get(column) ?? ''
    return FREE_TEXT.includes(column) || !isBlank(value) ? value : ''
  }
  const filled = cells.filter(Boolean)
  const row = table.place ? `${table.place}, row ${number}` : `Row ${number}`
  const leaveOut = () =>
    void found.warnings.push(
      `${row} (${quoted(cell('name') || filled[0] || '')}) is not a character, and is left out.`,
    )
  if (filled.length < 2) return leaveOut()

  const named = rulesetNamed(cell('system'))
  const ruleset = named ?? usual
  const { read, ignores } = ROW_READERS[ruleset.system]
  const unknown = cells.flatMap((text, i) =>
    text && (!columns[i] || ignores.includes(columns[i]))
      ? { heading: headings[i] || `Column ${i + 1}`, text }
      : [],
  )
  const forGm = unknown.map(({ heading, text }) => `${heading}: ${text}`)

  if (isSummary(cell('name') || filled[0]!, cell)) {
    const guess = answer(() => read({ cell, forGm, ruleset, warn: () => {} }))
    if (guess.ok) found.doubtful.push(guess.value)
    return leaveOut()
  }
  const place = cell('name') ? `${row} (${cell('name').slice(0, 60)})` : row
  const warn = (message: string) => found.warnings.push(`${place}: ${message}`)
  if (cell('system') && !named)
    warn(`The system ${quoted(cell('system'))} is not known. The row is read as ${ruleset.name}.`)
  if (!named) found.assumed ??= usual
  for (const { heading } of unknown) found.unknownHeadings.add(quoted(heading))
  found.read.push(at(place, () => read({ cell, forGm, ruleset, warn })))
}

export function readTables(tables: Table[], { ruleset, onProgress }: Reading): Contents {
  const rows = tables.flatMap((table) => {
    const usual = rulesetOf(ruleset) ?? rulesetOfTable(table.header, table.name)
    const body = table.place ? at(table.place, () => bodyOf(table)) : bodyOf(table)
    return body.map((row) => ({ row, table, usual }))
  })
  refuseCrowd(rows.length)

  const found: Findings = { read: [], doubtful: [], warnings: [], unknownHeadings: new Set() }
  rows.forEach(({ row, table, usual }, index) => {
    onProgress?.(index, rows.length)
    readRow(row, table, usual, found)
  })
  const { read, doubtful, warnings, unknownHeadings, assumed } = found
  if (!read.length) refuse('bad-input', 'There is no character below the header.')
  if (unknownHeadings.size)
    warnings.unshift(
      `Columns that Trailmark does not know go to the GM’s notes: ${listed([...unknownHeadings])}.`,
    )
  return {
    characters: read.map(({ character }) => character),
    stated: read.map(({ stated }) => stated),
    warnings,
    ...(doubtful.length > 0 && { doubtful }),
    ...(assumed && { readAs: assumed.id }),
  }
}
