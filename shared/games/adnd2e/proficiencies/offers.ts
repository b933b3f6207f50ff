// The catalogue as one character sees it, before buying.
import { missingPart, type Prerequisite } from '../../../core/prerequisites'
import type { HouseRules, ProficiencyPick } from '../../../model/house-rules'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import type { Listed } from './catalogue'
import { holderOf, rowOf, type HeldProficiency, type Holder } from './held'
import { candidateOf, describeNeed } from './problems'

export interface Offer {
  definition: Listed
  row: HeldProficiency
  /** What is missing, in words. */
  needs: string | null
  /** Picks that would supply all that is missing. Empty if picks alone cannot. */
  alongWith: ProficiencyPick[]
}

/** Null if a score, a level or a choice is missing too. `trail` guards against a cycle in an imported file. */
function picksToMeet(
  needed: Prerequisite | undefined,
  holder: Holder,
  trail: string[],
): ProficiencyPick[] | null {
  const missing = missingPart(needed, candidateOf(holder))
  if (!missing) return []
  if ('all' in missing) {
    const parts = missing.all.map((part) => picksToMeet(part, holder, trail))
    if (parts.includes(null)) return null
    return [
      ...new Map(
        parts.flatMap((part) => part!.map((pick) => [JSON.stringify(pick), pick] as const)),
      ).values(),
    ]
  }
  if (!('proficiency' in missing) || trail.includes(missing.proficiency)) return null
  const { proficiency: id, specialty } = missing
  const definition = holder.catalogue.get(id)
  if (!definition || (definition.specialty && !definition.specialtyOptional && !specialty)) return null
  const first = picksToMeet(definition.prerequisite, holder, [...trail, id])
  return first && [...first, specialty ? { id, specialty } : { id }]
}

export function offersFor(character: Adnd2eCharacter, rules: HouseRules): Offer[] {
  const holder = holderOf(character, rules)
  const candidate = candidateOf(holder)
  return [...holder.catalogue.values()]
    .filter(({ id, specialty }) => specialty || !holder.holdings.some((held) => held.id === id))
    .map((definition) => {
      const missing = missingPart(definition.prerequisite, candidate)
      return {
        definition,
        row: rowOf({ id: definition.id, pick: null, grantedBy: null }, holder),
        needs: missing && describeNeed(missing, holder),
        alongWith: (missing && picksToMeet(missing, holder, [definition.id])) ?? [],
      }
    })
}
