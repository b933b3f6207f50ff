import { refuse } from '../../../core/answer'
import { plus, type Explained, type MaybeLine } from '../../../core/explained'
import { sameSpecialty, withSpecialty } from '../../../core/text'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { proceduresOf } from '../../../model/define-procedure'
import { nameIn } from '../../../model/definitions/content'
import { displayName } from '../../../model/describe'
import type { HouseRules } from '../../../model/house-rules'
import { inSituations, ticksFor } from '../../../model/situations'
import { basisOf, type Basis } from '../basis'
import type { HeldProficiency } from '../proficiencies/held'
import { adnd2eSheet, type Adnd2eSheet } from '../sheet'

export interface Roller {
  name: string
  character: Adnd2eCharacter
  sheet: Adnd2eSheet
  basis: Basis
  rules: HouseRules
  /** The best row of this proficiency, of this specialty if one is named. Refuses if there is none. */
  held(id: string, specialty?: string): HeldProficiency
  /** The target of the procedure's own proficiency, with more lines. */
  target(...lines: MaybeLine[]): Explained
}

export const targetOf = (row: HeldProficiency, ...lines: MaybeLine[]): Explained =>
  plus(row.target ?? refuse('not-allowed', `${row.name} has no check: it works without a roll.`), ...lines)

export const procedure = proceduresOf(
  'adnd2e',
  (character, rules, { proficiency }, ticked): Roller => {
    const [sheet, basis] = [adnd2eSheet(character, rules), basisOf(character, rules)]
    const name = displayName(character)
    const held = (id: string, specialty?: string) => {
      const [best] = sheet.proficiencies
        .filter((row) => row.id === id && (!specialty || sameSpecialty(row.specialty, specialty)))
        .sort((a, b) => (b.target?.value ?? 0) - (a.target?.value ?? 0))
      if (best)
        return best.target && ticked.length ? { ...best, target: inSituations(best.target, ticked) } : best
      const lacking = withSpecialty(nameIn(basis.content, 'proficiency', id), specialty)
      return refuse('not-proficient', `${name} does not have ${lacking}.`)
    }
    const own = proficiency ? held(proficiency) : null
    return { name, character, sheet, basis, rules, held, target: (...lines) => targetOf(own!, ...lines) }
  },
  ({ held }, { proficiency }) => ticksFor([proficiency ? held(proficiency).target : null]),
)
