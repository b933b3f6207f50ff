// What a printed sheet is made of. Each system fills these in, and the components only draw them.
import type { Explained } from '@shared/core/explained'
import { numeral, signed } from '@shared/core/text'

export interface Column {
  title: string
  /** A finished number is large and centred; a small one is only centred. */
  kind?: 'figure' | 'small-figure' | 'reminder'
  /** Columns without one share what is left. */
  width?: string
}

/** Without a name, the boxes get a line to write one on. */
export interface TickBoxes {
  name: string
  boxes: number
  ticked: number
}

export type Cell = string | TickBoxes[] | { text: string; note?: string; secret?: string; best?: boolean }

interface Titled {
  title: string
  /** Beside the title: how to roll, or what is left to spend. */
  aside?: string
  footnote?: string
  /** Small type, to keep a large party on one page. */
  dense?: boolean
}

export interface Table extends Titled {
  kind: 'table'
  columns: Column[]
  /** A row of one cell, in a table of more, is a heading across it. */
  rows: Cell[][]
  /** Empty rows, for pencil. */
  blankRows?: number
  /** Column names run up the page, so that many fit. */
  upright?: boolean
}

export interface Entry extends Partial<Omit<TickBoxes, 'name'>> {
  name: string
  text: string
}

/** Short entries that run on in columns. */
export interface List extends Titled {
  kind: 'list'
  entries: Entry[]
  columns: number
  /** Each text is a number, set at the end of its line. */
  figures?: boolean
}

export interface Prose extends Titled {
  kind: 'prose'
  text: string
  secret?: boolean
}

export type Block = Table | List | Prose

/** Blocks that stand side by side. */
export type Band = Block[]

export interface KeyFigure {
  label: string
  /** Empty leaves the box for pencil. */
  value: string
  note?: string
}

/** A character's sheet, or a party's first page. */
export interface Printed {
  name: string
  subtitle: string
  portrait?: string
  details: Entry[]
  figures: KeyFigure[]
  /** Each side starts a page, unless that would leave one nearly empty. */
  sides: Band[][]
  /** It holds something that players should not see. */
  forGm: boolean
}

/** What differs between the systems. */
export interface SystemPart {
  details: Entry[]
  figures: KeyFigure[]
  front: Band[]
  back: Band[]
  /** The top pounds of each load. */
  loads: string
  /** The names of the sheet's numbers, for the list of manual adjustments. */
  numbers: ReturnType<typeof named>[]
}

export const named = (name: string, number: Explained | null) => [number, name] as const

export const table = (
  title: string,
  columns: Column[],
  rows: Cell[][],
  more: Partial<Table> = {},
): Table => ({
  kind: 'table',
  title,
  columns,
  rows,
  ...more,
})

export const list = (title: string, entries: Entry[], columns: number, more: Partial<List> = {}): List => ({
  kind: 'list',
  title,
  entries,
  columns,
  ...more,
})

export const notesOf = (notes = '', gmNotes = ''): Band[] => [
  [{ kind: 'prose', title: 'Notes', text: notes }],
  [{ kind: 'prose', title: 'GM’s notes: not for players', text: gmNotes, secret: true }],
]

function hasContent(block: Block): boolean {
  if (block.kind === 'table') return block.rows.length + (block.blankRows ?? 0) > 0
  return block.kind === 'list' ? block.entries.length > 0 : block.text.trim() !== ''
}

export const withoutEmpty = (bands: Band[]): Band[] =>
  bands.map((band) => band.filter(hasContent)).filter((band) => band.length > 0)

export const joined = (parts: (string | false | null | undefined)[], separator = ' · '): string =>
  parts.filter(Boolean).join(separator)

/** Only for a name that is printed whole elsewhere. */
export function shortened(name: string, most: number): string {
  const letters = [...name]
  return letters.length > most ? `${letters.slice(0, most).join('')}…` : name
}

export const amount = (value: number): string =>
  numeral(Number(value.toFixed(2))).replace(/\B(?=(\d{3})+\b)/g, ',')

/** "Intuition 16, −1, +2". */
export const sumText = ({ lines }: Explained): string =>
  lines.map(({ label, amount }, index) => (index ? signed(amount) : `${label} ${numeral(amount)}`)).join(', ')

export const leftOf = ({ total, left }: { total: Explained; left: number }, unit: string): string =>
  left < 0 ? `${unit}: ${total.value}, overspent by ${-left}` : `${unit}: ${left} of ${total.value} left`
