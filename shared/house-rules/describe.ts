// Definitions in plain words, field by field: for the editor, the reference and comparisons.
import { PROFICIENCY_GROUPS } from '../games/adnd2e/classes'
import { proficiencyName, type Catalogue } from '../games/adnd2e/proficiencies/catalogue'
import { describePrerequisite } from '../core/prerequisites'
import { capitalised, listed, plural, signed, withSpecialty } from '../core/text'
import type { Kit, ProficiencyDefinition } from '../model/house-rules'

export interface Detail {
  label: string
  text: string
}

/** "Intuition −1". */
export function checkText({ ability, modifier }: ProficiencyDefinition): string {
  if (!ability) return 'No check'
  return modifier ? `${capitalised(ability)} ${signed(modifier)}` : capitalised(ability)
}

export const needsText = ({ prerequisite }: ProficiencyDefinition, catalogue: Catalogue): string =>
  prerequisite ? describePrerequisite(prerequisite, (id) => proficiencyName(id, catalogue)) : ''

function specialtyText({
  specialty,
  specialtyOptional,
  specialtyExamples = [],
}: ProficiencyDefinition): string {
  if (!specialty) return ''
  const examples = specialtyExamples.length ? `, such as ${listed(specialtyExamples, 'or')}` : ''
  return `${capitalised(specialty)}${specialtyOptional ? ' (optional)' : ''}${examples}`
}

/** Always the same labels in the same order. A field that is not set has no text. */
export function proficiencyDetails(definition: ProficiencyDefinition, catalogue: Catalogue): Detail[] {
  const { slots, groups, standingBonuses = [], aliases = [] } = definition
  const bonuses = standingBonuses.map(
    ({ to, amount }) => `${signed(amount)} to ${proficiencyName(to, catalogue)}`,
  )
  return [
    { label: 'Cost', text: plural(slots, 'slot') },
    { label: 'Check', text: checkText(definition) },
    {
      label: 'Groups',
      text: PROFICIENCY_GROUPS.filter((each) => groups.includes(each))
        .map(capitalised)
        .join(', '),
    },
    { label: 'Specialty', text: specialtyText(definition) },
    { label: 'Needs', text: needsText(definition, catalogue) },
    { label: 'Gives', text: listed(bonuses.sort()) },
    { label: 'Also called', text: aliases.join('; ') },
  ]
}

export const grantsText = ({ grants }: Kit, catalogue: Catalogue): string =>
  listed(grants.map(({ id, specialty }) => withSpecialty(proficiencyName(id, catalogue), specialty)).sort())
