import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { nameIn } from '../../../model/definitions/content'
import { reachedFrom, type CheckChoice } from '../../../model/procedure'
import type { Talents } from '../../../model/talents'
import { adnd2eContent } from '../content'
import type { HeldProficiency } from '../proficiencies/held'
import type { Adnd2eSheet } from '../sheet'
import { ADND2E_PROCEDURES } from './index'
import { plainCheck } from './plain-check'

const carriedBy = ({ definitions }: Adnd2eCharacter) => adnd2eContent(undefined, definitions)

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
  nameOf: (id, character) => nameIn(carriedBy(character), 'proficiency', id),
  offersPlainCheck: (id, character) => Boolean(carriedBy(character).proficiency.get(id)?.ability),
}

/** What a row's Roll button opens. A procedure takes those of these inputs that it has. */
export function checkForProficiency({ id, specialty, target }: HeldProficiency): CheckChoice | null {
  const procedure = reachedFrom(id, ADND2E_PROCEDURES)[0] ?? (target && plainCheck)
  const named = specialty && { specialty, terrain: specialty, method: specialty }
  return procedure && { procedure: procedure.id, with: { id, ...named } }
}
