// Who is best at what.
import type { Explained } from '../../core/explained'
import { specialtyKey, withSpecialty } from '../../core/text'
import { gameOf } from '../../games'
import type { Character } from '../../model/character'
import type { Company, Traveller } from '../../model/party/company'
import type { Party } from '../../model/party/party'
import { companyOf } from './company'
import { gapsOf, type Gap } from './gaps'

export interface GridCell {
  /** A target or a bonus. Null for a talent that has no check. */
  number: Explained | null
  /** Nobody present is better. */
  best: boolean
}

export interface GridRow {
  /** The proficiency or skill. */
  id: string
  specialty: string | null
  label: string
  /** One for each column. Null where that member lacks it. */
  cells: (GridCell | null)[]
}

export interface Grid {
  /** Its numbers are bonuses, written with their sign. */
  signed: boolean
  /** Every member. `sheet` has the hit points, AC and problems, and `member` the jobs and absence. */
  columns: Traveller[]
  rows: GridRow[]
  gaps: Gap[]
}

export function gridOf(company: Company): Grid {
  const { everyone: columns, system } = company
  const { talents } = gameOf(company)
  const present = new Set(company.present)
  const rows = new Map<string, GridRow & { listed: boolean }>()
  columns.forEach((traveller, column) => {
    if (traveller.character.system !== system) return
    const usable = talents.on(traveller.sheet, traveller.character).filter((talent) => talent.usable)
    for (const { id, name, specialty, number, notable: listed } of usable) {
      const key = `${id} ${specialtyKey(specialty)}`
      const row = rows.get(key) ?? {
        id,
        specialty,
        label: withSpecialty(name, specialty),
        cells: columns.map(() => null),
        listed,
      }
      row.cells[column] = { number, best: false }
      rows.set(key, { ...row, listed: listed || row.listed })
    }
  })
  const shown = [...rows.values()].filter(({ listed }) => listed).map(({ listed, ...row }) => row)
  for (const { cells } of shown) {
    const rivals = cells.flatMap((cell, column) =>
      cell?.number && present.has(columns[column]!) ? cell : [],
    )
    const top = rivals.reduce((most, { number }) => Math.max(most, number!.value), -Infinity)
    for (const cell of rivals) cell.best = cell.number!.value === top
  }
  shown.sort((a, b) => a.label.localeCompare(b.label, 'en'))
  return { signed: talents.signed, columns, rows: shown, gaps: gapsOf(company) }
}

/** For a party file: `rosterGrid(file, file.characters)`. */
export const rosterGrid = (party: Party, characters: readonly Character[]): Grid =>
  gridOf(companyOf(party, characters))
