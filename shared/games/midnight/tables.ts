// None of these figures is confirmed by the book. A table's house rules can replace each one.
import { explained, line, SOURCE, type Explained } from '../../core/explained'
import { idFromName } from '../../core/text'
import type { HouseRules } from '../../model/house-rules'

export interface DcRow {
  id: string
  name: string
  difficulty: number
}

const row = (name: string, difficulty: number, id = idFromName(name)): DcRow => ({ id, name, difficulty })
const regions = (difficulty: number, ...names: string[]) => names.map((name) => row(name, difficulty))

/** By the names that `houseRules.midnight` uses. */
// prettier-ignore
export const MIDNIGHT_TABLES = {
  evade: {
    name: 'Evading patrols, by cover',
    source: SOURCE.standIn,
    rows: [row('Dense cover', 10, 'dense'), row('Moderate cover', 15, 'moderate'), row('Sparse cover', 20, 'sparse'), row('No cover', 25, 'none')],
  },
  counterTrack: {
    name: 'Counter-tracking, by surface',
    source: SOURCE.standIn,
    rows: [row('Very soft ground', 20, 'very-soft'), row('Soft ground', 15, 'soft'), row('Firm ground', 10, 'firm'), row('Hard ground', 5, 'hard')],
  },
  forage: {
    name: 'Foraging, by region',
    source: SOURCE.unconfirmed,
    rows: [
      ...regions(10, 'Caraheen', 'Island of Asmadar', 'Miraleen'),
      ...regions(15, 'Aruun', 'Central Plains', 'Highborn Mountains', 'Kaladrun Mountains', 'Northlands', 'Sea of Pelluria',
        'Southern Erenland', 'Veradeen'),
      ...regions(20, 'Icewall Mountains', 'Northern Marches', 'Westlands', 'White Desert'),
    ],
  },
}
export type MidnightTable = keyof typeof MIDNIGHT_TABLES

/** The id is one of the table's rows. */
export function midnightDc(table: MidnightTable, id: string, rules: HouseRules): Explained {
  const { rows, source } = MIDNIGHT_TABLES[table]
  const { name, difficulty } = rows.find((each) => each.id === id)!
  const own = rules.midnight?.[table]?.[id]
  return explained(own === undefined ? line(name, difficulty, source) : line(name, own, SOURCE.houseRule))
}
