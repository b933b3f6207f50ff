import type { Values } from '../model/procedure'
import type { CheckResult } from '../checks/run-procedure'

/** A roll that a member is about to make. */
export interface Intent {
  characterId: string
  procedure: string
  /** The trail that it is about. */
  trailId?: string
  /** It decides whether the party gets lost. */
  guiding?: boolean
}

/** A roll that has been made. */
export interface PartyRoll extends Intent {
  entryId: string
  /** Every input, as it was rolled. */
  with: Values
  result: CheckResult
  secret: boolean
}
