import type { Line } from '../core/explained'
import type { System } from './character'
import type { FigureId } from './figures'
import type { HouseRules } from './house-rules'
import type { Party } from './party/party'
import type { Travel } from './party/travel'
import type { Procedure } from './procedure'

export interface DcTable {
  id: string
  name: string
  /** The id of the procedure that rolls against it. */
  procedure: string
  /** Each row's DC, with its source: the table's own, or the house rules. */
  lines(rules: HouseRules): Line[]
}

export interface SettingRuling {
  id: string
  caution: 'Ruling' | 'Stand-in' | 'Unverified'
  title: string
  text: string
  /** The ids of the reference entries that it bears on. */
  about: string[]
  figures?: FigureId[]
}

/** A world that adds to a game. Nothing outside its folder names it, but the list of settings. */
export interface Setting {
  id: NonNullable<Party['setting']>
  name: string
  system: System
  /** What it adds to a party, in a line. */
  adds: string
  procedures: Procedure[]
  /** In place of its game's, for a party that is set there. */
  travel: Travel
  /** Its procedures as a sheet lists them, by id. `setBy` is what decides the DC. */
  uses: Record<string, { name: string; setBy: string; reminder: string }>
  tables: DcTable[]
  rulings: SettingRuling[]
}
