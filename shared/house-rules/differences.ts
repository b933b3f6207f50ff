// Where the definitions that a character carries disagree with its table's, and the two ways to settle it.
import { catalogueOf, kitNamed, type Catalogue } from '../games/adnd2e/proficiencies/catalogue'
import type { Adnd2eCharacter } from '../model/adnd2e/character'
import { sameSpecialty } from '../core/text'
import { withDefinitionsCarried } from './carried'
import { grantsText, proficiencyDetails, type Detail } from './describe'
import type { Definitions, HouseRules, Kit, ProficiencyDefinition } from '../model/house-rules'

export interface FieldDifference {
  label: string
  mine: string
  table: string
}

export type Difference = {
  name: string
  fields: FieldDifference[]
  /** The player has seen this very version of the table's, and kept their own. */
  kept: boolean
} & ({ kind: 'proficiency'; table: ProficiencyDefinition } | { kind: 'kit'; table: Kit })

const differing = (mine: Detail[], table: Detail[]): FieldDifference[] =>
  mine
    .map(({ label, text }, index) => ({ label, mine: text, table: table[index]!.text }))
    .filter((field) => field.mine !== field.table)

export function proficiencyDifferences(
  mine: ProficiencyDefinition,
  table: ProficiencyDefinition,
  names: Catalogue,
) {
  const details = (definition: ProficiencyDefinition) => [
    { label: 'Name', text: definition.name },
    { label: 'What it does', text: definition.description },
    ...proficiencyDetails(definition, names),
  ]
  return differing(details(mine), details(table))
}

export function kitDifferences(mine: Kit, table: Kit, names: Catalogue) {
  const details = (kit: Kit) => [{ label: 'Free picks', text: grantsText(kit, names) }]
  return differing(details(mine), details(table))
}

/** A definition that the table lacks is no difference: the character simply brings it along. */
export function definitionDifferences(character: Adnd2eCharacter, rules: HouseRules): Difference[] {
  const { proficiencies = [], kits = [], declined = {} } = character.definitions ?? {}
  const tables = catalogueOf(rules)
  const names = catalogueOf(rules, character.definitions)

  const ofProficiencies = proficiencies.flatMap((mine): Difference[] => {
    const listed = tables.get(mine.id)
    if (!listed) return []
    const { list, ...table } = listed
    const seen = declined.proficiencies?.find(({ id }) => id === mine.id)
    const kept = Boolean(seen && !proficiencyDifferences(seen, table, names).length)
    return [
      {
        kind: 'proficiency',
        name: mine.name,
        table,
        kept,
        fields: proficiencyDifferences(mine, table, names),
      },
    ]
  })
  const ofKits = kits.flatMap((mine): Difference[] => {
    const table = kitNamed(mine.name, rules)
    if (!table) return []
    const seen = kitNamed(mine.name, declined)
    const kept = Boolean(seen && !kitDifferences(seen, table, names).length)
    return [{ kind: 'kit', name: mine.name, table, kept, fields: kitDifferences(mine, table, names) }]
  })
  return [...ofProficiencies, ...ofKits].filter(({ fields }) => fields.length)
}

function without<D extends Definitions>(definitions: D, about: Difference): D {
  const { proficiencies = [], kits = [] } = definitions
  return about.kind === 'kit'
    ? { ...definitions, kits: kits.filter(({ name }) => !sameSpecialty(name, about.name)) }
    : { ...definitions, proficiencies: proficiencies.filter(({ id }) => id !== about.table.id) }
}

/** Drops the character's own version, and carries the table's with whatever that needs. */
export function withTablesVersion(
  character: Adnd2eCharacter,
  about: Difference,
  rules: HouseRules,
): Adnd2eCharacter {
  const definitions = without(character.definitions ?? {}, about)
  const declined = definitions.declined && { declined: without(definitions.declined, about) }
  return withDefinitionsCarried({ ...character, definitions: { ...definitions, ...declined } }, rules)
}

/** Remembers the choice until the table's version changes again. */
export function withOwnVersionKept(character: Adnd2eCharacter, about: Difference): Adnd2eCharacter {
  const others: Definitions = without(character.definitions?.declined ?? {}, about)
  const declined =
    about.kind === 'kit'
      ? { ...others, kits: [...(others.kits ?? []), about.table] }
      : { ...others, proficiencies: [...(others.proficiencies ?? []), about.table] }
  return { ...character, definitions: { ...character.definitions, declined } }
}
