// What every game offers. The rest of the app asks this, never the game's name.
import type { Character } from './character'
import type { HouseRules } from './house-rules'
import type { Travel } from './party/travel'
import type { Procedure } from './procedure'
import type { SheetBase } from './sheet'
import type { Talents } from './talents'

export interface Game<C extends Character = Character, S extends SheetBase = SheetBase> {
  system: C['system']
  sheet(character: C, rules: HouseRules): S

  procedures: Procedure[]
  talents: Talents<C, S>
  travel: Travel
}
