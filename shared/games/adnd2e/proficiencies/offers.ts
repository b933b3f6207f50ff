// The catalogue as one character sees it, before buying.
import { missingPart, type Prerequisite } from '../../../core/prerequisites'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import type { ProficiencyDefinition, ProficiencyPick } from '../../../model/adnd2e/definitions'
import { describeNeed, type Listed } from '../../../model/definitions/content'
import type { HouseRules } from '../../../model/house-rules'
import { basisOf, type Basis } from '../basis'
import { rowOf, type HeldProficiency } from './held'
import { applicantOf } from './problems'

export interface Offer {
  definition: Listed<ProficiencyDefinition>
  row: HeldProficiency
  /** What is missing, in words. */
  needs: string | null
  /** Picks that would supply all that is missing. Empty if picks alone cannot. */
  alongWith: ProficiencyPick[]
}

/** Null if a score, a level or a choice is missing too. `trail` guards against a cycle in an imported file. */
function picksToMeet(
  needed: Prerequisite | undefined,
  basis: Basis,
  trail: string[],
): ProficiencyPick[] | null {
  const missing = missingPart(needed, applicantOf(basis))
  if (!missing) return []
  if ('all' in missing) {
    const parts = missing.all.map((part) => picksToMeet(part, basis, trail))
    if (parts.includes(null)) return null
    return [
      ...new Map(
        parts.flatMap((part) => part!.map((pick) => [JSON.stringify(pick), pick] as const)),
      ).values(),
    ]
  }
  if (!('proficiency' in missing) || trail.includes(missing.proficiency)) return null
  const { proficiency: id, specialty } = missing
  const definition = basis.content.proficiency.get(id)
  if (!definition || (definition.specialty && !definition.specialtyOptional && !specialty)) return null
  const first = picksToMeet(definition.prerequisite, basis, [...trail, id])
  return first && [...first, specialty ? { id, specialty } : { id }]
}

export function offersFor(character: Adnd2eCharacter, rules: HouseRules): Offer[] {
  const basis = basisOf(character, rules)
  const applicant = applicantOf(basis)
  return [...basis.content.proficiency.values()]
    .filter(({ id, specialty }) => specialty || !basis.holdings.some((held) => held.id === id))
    .map((definition) => {
      const missing = missingPart(definition.prerequisite, applicant)
      return {
        definition,
        row: rowOf({ id: definition.id, pick: null, grantedBy: null }, basis),
        needs: missing && describeNeed(missing, basis.content),
        alongWith: (missing && picksToMeet(missing, basis, [definition.id])) ?? [],
      }
    })
}
