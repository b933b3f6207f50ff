import { idFromName } from '../../../core/text'
import type { Ability } from '../../../model/adnd2e/abilities'
import { PROFICIENCY_GROUPS, type ProficiencyDefinition } from '../../../model/adnd2e/definitions'

const LETTERS = { general: 'G', warrior: 'W', priest: 'P', rogue: 'R', wizard: 'M' }

/** One row of a built-in list. `groups` is a string of the letters above. */
export const entry = (
  name: string,
  slots: number,
  ability: Ability | null,
  modifier: number,
  groups: string,
  description: string,
  extra: Partial<ProficiencyDefinition> = {},
): ProficiencyDefinition => ({
  id: idFromName(name),
  name,
  slots,
  ability,
  modifier,
  groups: PROFICIENCY_GROUPS.filter((group) => groups.includes(LETTERS[group])),
  description,
  ...extra,
})
