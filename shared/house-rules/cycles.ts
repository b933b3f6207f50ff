import { catalogueOf } from '../games/adnd2e/proficiencies/catalogue'
import { proficienciesNamed } from '../core/prerequisites'
import type { Definitions } from '../model/house-rules'

/**
 * The names along a circle of prerequisites, with the first again at the end, or null if there is none.
 * Built-in proficiencies count too, and so does each alternative of an "any".
 */
export function prerequisiteCycle(definitions: Definitions): string[] | null {
  const catalogue = catalogueOf(definitions)
  const cleared = new Set<string>()
  const path = new Set<string>()

  function cycleFrom(id: string): string[] | null {
    if (cleared.has(id)) return null
    if (path.has(id)) {
      const ids = [...path]
      return [...ids.slice(ids.indexOf(id)), id]
    }
    path.add(id)
    for (const needed of proficienciesNamed(catalogue.get(id)?.prerequisite)) {
      const cycle = cycleFrom(needed)
      if (cycle) return cycle
    }
    path.delete(id)
    cleared.add(id)
    return null
  }

  // The built-in lists have no cycle of their own, so any cycle passes through a custom definition.
  for (const { id } of definitions.proficiencies ?? []) {
    const cycle = cycleFrom(id)
    if (cycle) return cycle.map((each) => catalogue.get(each)!.name)
  }
  return null
}

/** "Prerequisites cannot go in a circle: Diving needs Swimming, which needs Diving." */
export const describeCycle = ([first, ...rest]: string[]): string =>
  `Prerequisites cannot go in a circle: ${first} needs ${rest.join(', which needs ')}.`
