// The proficiencies that a character has, picked or granted.
import { sameSpecialty } from '../../../core/text'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { inOneForm, type KitDefinition, type ProficiencyPick } from '../../../model/adnd2e/definitions'
import type { Content } from '../../../model/definitions/content'
import { giverFrom, type Giver } from '../../../model/grants'
import type { HeldClass } from '../classes'

export interface Holding extends ProficiencyPick {
  /** Its place in `character.proficiencies`. Null if it is only granted. */
  pick: number | null
  /** The class or kit that gives it free. */
  grantedBy: string | null
}

export function holdingsOf(character: Adnd2eCharacter, classes: HeldClass[], kit?: KitDefinition): Holding[] {
  const givenBy = (grantedBy: string, grants: ProficiencyPick[] = []) =>
    grants.map(({ id, specialty }) => ({ id, specialty, grantedBy }))
  const grants = [
    ...classes.flatMap(({ name, grants }) => givenBy(name.toLowerCase(), grants)),
    ...(kit ? givenBy(kit.name, kit.grants) : []),
  ]
  const holdings = (character.proficiencies ?? []).map(({ id, specialty, extraSlots }, pick): Holding => ({
    id,
    specialty,
    extraSlots,
    pick,
    grantedBy: null,
  }))
  for (const grant of grants) {
    // A grant that names no specialty pays for the first pick of its proficiency, whichever that is.
    const fits = holdings.filter(
      (held) => held.id === grant.id && (!grant.specialty || sameSpecialty(held.specialty, grant.specialty)),
    )
    const paid = fits.find((held) => !held.grantedBy)
    if (paid) paid.grantedBy = grant.grantedBy
    else if (!fits.length) holdings.push({ ...grant, pick: null })
  }
  return holdings
}

/** A standing bonus may be to a proficiency of the table's that the character has no need to carry. */
export const proficiencyGivers = (holdings: Holding[], content: Content, level: number): Giver[] =>
  [...new Set(holdings.map(({ id }) => id))]
    .flatMap((id) => content.proficiency.get(id) ?? [])
    .map((definition) => {
      const standingBonuses = definition.standingBonuses?.filter(({ to }) => content.proficiency.has(to))
      return giverFrom({ ...definition, ...inOneForm({ ...definition, standingBonuses }) }, level)
    })
