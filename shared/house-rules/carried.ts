import { holderOf } from '../games/adnd2e/proficiencies/held'
import { kitNamed } from '../games/adnd2e/proficiencies/catalogue'
import type { Adnd2eCharacter } from '../model/adnd2e/character'
import { proficienciesNamed } from '../core/prerequisites'
import type { HouseRules } from '../model/house-rules'

/** Copies in the custom definitions that the character uses and does not carry yet. What it carries is kept as it is. */
export function withDefinitionsCarried(character: Adnd2eCharacter, rules: HouseRules): Adnd2eCharacter {
  const { proficiencies = [], kits = [] } = character.definitions ?? {}
  const { catalogue, holdings } = holderOf(character, rules)
  const used = new Set(holdings.map(({ id }) => id))
  // A set's iterator also visits what is added on the way, so this takes in prerequisites of prerequisites.
  for (const id of used) proficienciesNamed(catalogue.get(id)?.prerequisite).forEach((each) => used.add(each))

  const newOnes = (rules.proficiencies ?? []).filter(
    ({ id }) => used.has(id) && !proficiencies.some((own) => own.id === id),
  )
  const kit = kitNamed(character.kit, rules, character.definitions)
  const newKits = kit && !kits.includes(kit) ? [kit] : []
  if (!newOnes.length && !newKits.length) return character
  const definitions = {
    ...character.definitions,
    proficiencies: [...proficiencies, ...newOnes],
    kits: [...kits, ...newKits],
  }
  return { ...character, definitions }
}
