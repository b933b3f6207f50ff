// Edits to a table's custom proficiencies and kits. Each refuses what would leave the rules unusable.
import { catalogueOf, kitNamed } from '../games/adnd2e/proficiencies/catalogue'
import { refuse } from '../core/answer'
import { parse } from '../core/parse'
import type { Prerequisite } from '../core/prerequisites'
import { idFromName } from '../core/text'
import { describeCycle, prerequisiteCycle } from './cycles'
import { houseRulesSchema, type HouseRules, type Kit, type ProficiencyDefinition } from '../model/house-rules'

function checked(rules: HouseRules): HouseRules {
  const cycle = prerequisiteCycle(rules)
  if (cycle) refuse('bad-input', describeCycle(cycle))
  return parse(houseRulesSchema, rules, 'The house rules')
}

/** Drops empty groups, and unwraps a group of one. */
function tidied(needed: Prerequisite | undefined): Prerequisite | undefined {
  if (!needed || !('all' in needed || 'any' in needed)) return needed
  const parts = ('all' in needed ? needed.all : needed.any).flatMap((part) => tidied(part) ?? [])
  if (parts.length < 2) return parts[0]
  return 'all' in needed ? { all: parts } : { any: parts }
}

const replacing = <T>(list: readonly T[], old: T | undefined, next: T): T[] =>
  old ? list.map((each) => (each === old ? next : each)) : [...list, next]

/** A definition with no id is new, and takes one from its name. A renamed one keeps the id that characters know it by. */
export function withProficiency(rules: HouseRules, draft: ProficiencyDefinition): HouseRules {
  const name = draft.name.trim()
  const key = idFromName(name)
  if (!key) refuse('bad-input', 'Give the proficiency a name with a letter or a digit in it.')
  const namesake = [...catalogueOf(rules).values()].find(
    (other) => other.id !== draft.id && (idFromName(other.name) === key || (!draft.id && other.id === key)),
  )
  if (namesake)
    refuse('bad-input', `That name belongs to ${namesake.name}. Change that one, or choose another name.`)

  const { proficiencies = [] } = rules
  const id = draft.id || key
  const old = proficiencies.find((each) => each.id === id)
  return checked({
    ...rules,
    proficiencies: replacing(proficiencies, old, {
      ...draft,
      id,
      name,
      prerequisite: tidied(draft.prerequisite),
    }),
  })
}

/** For a changed built-in, this brings back the book's version, whose prerequisite may close a circle. */
export const withoutProficiency = (rules: HouseRules, id: string): HouseRules =>
  checked({ ...rules, proficiencies: (rules.proficiencies ?? []).filter((each) => each.id !== id) })

export function withKit(rules: HouseRules, draft: Kit, oldName?: string): HouseRules {
  const name = draft.name.trim()
  if (!name) refuse('bad-input', 'Give the kit a name.')
  const old = oldName === undefined ? undefined : kitNamed(oldName, rules)
  const namesake = kitNamed(name, rules)
  if (namesake && namesake !== old) refuse('bad-input', `There is already a kit called ${namesake.name}.`)
  return checked({ ...rules, kits: replacing(rules.kits ?? [], old, { ...draft, name }) })
}
