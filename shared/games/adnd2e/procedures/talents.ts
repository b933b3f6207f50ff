import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { reachedFrom, type CheckChoice } from '../../../model/procedure'
import type { Talents } from '../../../model/talents'
import { catalogueOf, proficiencyName } from '../proficiencies/catalogue'
import type { HeldProficiency } from '../proficiencies/held'
import type { Adnd2eSheet } from '../sheet'
import { ADND2E_PROCEDURES } from './index'
import { plainCheck } from './plain-check'

export const ADND2E_TALENTS: Talents<Adnd2eCharacter, Adnd2eSheet> = {
  noun: 'Proficiency',
  signed: false,
  plainCheck,
  on: (sheet) =>
    sheet.proficiencies.map(({ id, name, specialty, target }) => ({
      id,
      name,
      specialty,
      number: target,
      usable: true,
      notable: true,
    })),
  nameOf: (id, character) => proficiencyName(id, catalogueOf({}, character.definitions)),
  offersPlainCheck: (id, character) => Boolean(catalogueOf({}, character.definitions).get(id)?.ability),
}

/** What a row's Roll button opens. A procedure takes those of these inputs that it has. */
export function checkForProficiency({ id, specialty, target }: HeldProficiency): CheckChoice | null {
  const procedure = reachedFrom(id, ADND2E_PROCEDURES)[0] ?? (target && plainCheck)
  const named = specialty && { specialty, terrain: specialty, method: specialty }
  return procedure && { procedure: procedure.id, with: { id, ...named } }
}
