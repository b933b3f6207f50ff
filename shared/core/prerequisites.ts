import { z } from 'zod'
import { identifier, listOf, shortText, whole } from './parse'
import { capitalised, listed, nameFromId, sameSpecialty, withSpecialty } from './text'

export type Prerequisite =
  | { all: Prerequisite[] }
  | { any: Prerequisite[] }
  | { proficiency: string; specialty?: string }
  | { ability: string; atLeast: number }
  | { level: number }
  | { class: string }
  | { race: string }

export const prerequisiteSchema: z.ZodType<Prerequisite> = z.union(
  [
    z.strictObject({ all: listOf(z.lazy(() => prerequisiteSchema)) }),
    z.strictObject({ any: listOf(z.lazy(() => prerequisiteSchema)).min(1) }),
    z.strictObject({ proficiency: identifier, specialty: shortText.optional() }),
    z.strictObject({ ability: identifier, atLeast: whole(1, 25) }),
    z.strictObject({ level: whole(1, 30) }),
    z.strictObject({ class: identifier }),
    z.strictObject({ race: identifier }),
  ],
  'must be one of all, any, proficiency, ability (with atLeast), level, class or race',
)

/** What a prerequisite can ask about. */
export interface Candidate {
  proficiencies: readonly { id: string; specialty?: string | null }[]
  abilities: ReadonlyMap<string, number>
  level: number
  classes: readonly string[]
  race: string
}

function meetsOne(
  needed: Exclude<Prerequisite, { all: unknown } | { any: unknown }>,
  who: Candidate,
): boolean {
  if ('proficiency' in needed) {
    return who.proficiencies.some(
      (held) =>
        held.id === needed.proficiency &&
        (!needed.specialty || sameSpecialty(held.specialty, needed.specialty)),
    )
  }
  if ('ability' in needed) return (who.abilities.get(needed.ability) ?? 0) >= needed.atLeast
  if ('level' in needed) return who.level >= needed.level
  if ('class' in needed) return who.classes.includes(needed.class)
  return who.race === needed.race
}

/** The part of a prerequisite that is not met, or null. */
export function missingPart(needed: Prerequisite | undefined, who: Candidate): Prerequisite | null {
  if (!needed) return null
  if (!('all' in needed) && !('any' in needed)) return meetsOne(needed, who) ? null : needed
  const parts = 'all' in needed ? needed.all : needed.any
  const missing = parts.flatMap((part) => missingPart(part, who) ?? [])
  const met = 'all' in needed ? missing.length === 0 : missing.length < parts.length
  if (met) return null
  if (missing.length === 1) return missing[0]!
  return 'all' in needed ? { all: missing } : { any: missing }
}

/** "Swimming and (Fitness 12 or level 3)". */
export function describePrerequisite(needed: Prerequisite, nameOf: (proficiency: string) => string): string {
  const describe = (part: Prerequisite, nested: boolean): string => {
    if ('all' in part || 'any' in part) {
      const parts = 'all' in part ? part.all : part.any
      const text = listed(
        parts.map((each) => describe(each, true)),
        'all' in part ? 'and' : 'or',
      )
      return nested && parts.length > 1 ? `(${text})` : text
    }
    if ('proficiency' in part) return withSpecialty(nameOf(part.proficiency), part.specialty)
    if ('ability' in part) return `${capitalised(part.ability)} ${part.atLeast}`
    if ('level' in part) return `level ${part.level}`
    return 'class' in part ? `the ${nameFromId(part.class).toLowerCase()} class` : `the ${part.race} race`
  }
  return describe(needed, false)
}

export function proficienciesNamed(needed: Prerequisite | undefined): string[] {
  if (!needed) return []
  if ('all' in needed) return needed.all.flatMap(proficienciesNamed)
  if ('any' in needed) return needed.any.flatMap(proficienciesNamed)
  return 'proficiency' in needed ? [needed.proficiency] : []
}
