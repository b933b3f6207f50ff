// Who is best at what.
import type { Character } from '../model/character'
import type { Explained } from '../core/explained'
import { specialtyKey, withSpecialty } from '../core/text'
import { companyOf, type Company, type Traveller } from './company'
import { gapsOf, type Gap } from './gaps'
import type { Party } from '../model/party/party'

export interface GridCell {
  /** A 2e target or a d20 bonus. Null for a proficiency that has no check. */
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
  /** d20 numbers are bonuses, written with their sign. */
  signed: boolean
  /** Every member. `sheet` has the hit points, AC and problems, and `member` the jobs and absence. */
  columns: Traveller[]
  rows: GridRow[]
  gaps: Gap[]
}

/** Shown for every d20 party, since anyone may try them and the wild asks for them. */
const EVERYDAY_SKILLS = ['survival', 'spot', 'listen', 'hide', 'move-silently', 'climb', 'swim']

function talentsOf({ sheet, character }: Traveller) {
  if (sheet.system === 'adnd2e')
    return sheet.proficiencies.map(({ id, name, specialty, target }) => ({
      id,
      name,
      specialty,
      number: target,
      listed: true,
    }))
  const trained = new Set(
    character.system === 'd20' ? character.skills?.map(({ id, ranks }) => ranks > 0 && id) : [],
  )
  return sheet.skills
    .filter(({ usable }) => usable)
    .map(({ id, name, specialty, bonus }) => ({
      id,
      name,
      specialty,
      number: bonus,
      listed: trained.has(id) || EVERYDAY_SKILLS.includes(id),
    }))
}

export function gridOf(company: Company): Grid {
  const { everyone: columns, system } = company
  const present = new Set(company.present)
  const rows = new Map<string, GridRow & { listed: boolean }>()
  columns.forEach((traveller, column) => {
    if (traveller.character.system !== system) return
    for (const { id, name, specialty, number, listed } of talentsOf(traveller)) {
      const key = `${id} ${specialtyKey(specialty)}`
      const row = rows.get(key) ?? {
        id,
        specialty: specialty ?? null,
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
  return { signed: system === 'd20', columns, rows: shown, gaps: gapsOf(company) }
}

/** For a party file: `rosterGrid(file, file.characters)`. */
export const rosterGrid = (party: Party, characters: readonly Character[]): Grid =>
  gridOf(companyOf(party, characters))
