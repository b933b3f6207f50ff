import type { Explained } from '../core/explained'
import type { Character } from './character'
import type { Procedure } from './procedure'
import type { SheetBase } from './sheet'

/** A 2e proficiency or a d20 skill, as the checks and the party see it. */
export interface Talent {
  id: string
  name: string
  specialty: string | null
  /** Its target or bonus. Null where there is no check. */
  number: Explained | null
  /** The character can use it. */
  usable: boolean
  /** It earns a row in the party's grid. */
  notable: boolean
}

export interface Talents<C extends Character = Character, S extends SheetBase = SheetBase> {
  /** "Skill". */
  noun: string
  /** Their numbers are added to the die, so are written with a sign and rolled against a DC. */
  signed: boolean
  /** Rolls any of them, named by its inputs `id` and `specialty`. */
  plainCheck: Procedure
  on(sheet: S, character: C): Talent[]
  nameOf(id: string, character: C): string
  /** Whether the plain check is offered beside this talent's own procedures. */
  offersPlainCheck(id: string, character: C): boolean
}
