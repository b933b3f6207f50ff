// What the user is shown of an import before it is made.
import type { Side } from './merge'

/** A difference in words. */
export interface PreviewLine {
  /** Names the user's choice, where there is one. */
  key: string
  label: string
  mine: string
  file: string
  /** The change, if the file's side is taken: "14 → 15", "added". */
  change: string
  side: Side
  ask: boolean
}

/** A character, a party or a pack of house rules. */
export interface PreviewRow {
  key: string
  name: string
  /** "Human ranger 4". */
  line: string
  outcome: 'new' | 'unbinned' | 'update' | 'older' | 'same' | 'skipped'
  /** Set for a row of a spreadsheet. Choosing `take` or `skip` for this key ticks or unticks it. */
  tickKey?: string
  /** Set when the match is by name alone. Choosing `new` for the row's key turns it down. */
  namesake?: string
  /** Set when the file is older than what is here. Choosing `back` for the row's key takes it all the same. */
  older?: boolean
  differences: PreviewLine[]
  /** Entries added to its log or journal, or revealed. */
  entries: number
  /** Where the house rules that it was made under differ from those that it is under here. */
  otherRules?: string[]
}

interface Found {
  isNew: boolean
  isBinned: boolean
  changed: boolean
  older: boolean
}

export const outcomeOf = ({ isNew, isBinned, changed, older }: Found): PreviewRow['outcome'] =>
  isNew ? 'new' : isBinned ? 'unbinned' : changed ? 'update' : older ? 'older' : 'same'
