import { SOURCE, type Source } from '../../../core/explained'
import { nameFromId, sameSpecialty } from '../../../core/text'
import type { Definitions, Kit, ProficiencyDefinition } from '../../../model/house-rules'
import { CORE_LIST } from '../content/core-proficiencies'
import { SURVIVAL_LIST } from '../content/survival-proficiencies'

export type ListId = 'survival' | 'core' | 'custom'
export type Listed = ProficiencyDefinition & { list: ListId }
export type Catalogue = ReadonlyMap<string, Listed>

export const LIST_SOURCES: Record<ListId, Source> = {
  survival: SOURCE.list,
  core: SOURCE.handbook,
  custom: SOURCE.houseRule,
}

const onList = (list: ListId, definitions: ProficiencyDefinition[] = []) =>
  definitions.map((definition): [string, Listed] => [definition.id, { ...definition, list }])

export const BUILT_IN: Catalogue = new Map([
  ...onList('survival', SURVIVAL_LIST),
  ...onList('core', CORE_LIST),
])

/** What a character carries outranks the table's, so that its numbers never change unasked. */
export function catalogueOf(table: Definitions, carried: Definitions = {}): Catalogue {
  const custom = [...onList('custom', table.proficiencies), ...onList('custom', carried.proficiencies)]
  return custom.length ? new Map([...BUILT_IN, ...custom]) : BUILT_IN
}

export const kitNamed = (
  name: string | undefined,
  table: Definitions,
  carried: Definitions = {},
): Kit | undefined =>
  [...(carried.kits ?? []), ...(table.kits ?? [])].find((kit) => sameSpecialty(kit.name, name))

export const proficiencyName = (id: string, catalogue: Catalogue = BUILT_IN): string =>
  catalogue.get(id)?.name ?? nameFromId(id)
