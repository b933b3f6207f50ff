import { z } from 'zod'
import { identifier, listOf, shortText, whole } from './parse'
import { capitalised, listed, nameFromId, plural, sameSpecialty, withSpecialty } from './text'

export type Prerequisite =
  | { all: Prerequisite[] }
  | { any: Prerequisite[] }
  | { proficiency: string; specialty?: string }
  | { ability: string; atLeast: number }
  | { level: number }
  | { class: string; atLeast?: number }
  | { race: string }
  /** With `same`, taken for the same weapon or skill as the feat that needs it. */
  | { feat: string; same?: boolean; specialty?: string }
  | { feature: string; specialty?: string }
  | { skill: string; atLeast: number }
  | { baseAttack: number }
  | { casterLevel: number }

export const prerequisiteSchema: z.ZodType<Prerequisite> = z.union(
  [
    z.strictObject({ all: listOf(z.lazy(() => prerequisiteSchema)) }),
    z.strictObject({ any: listOf(z.lazy(() => prerequisiteSchema)).min(1) }),
    z.strictObject({ proficiency: identifier, specialty: shortText.optional() }),
    z.strictObject({ ability: identifier, atLeast: whole(1, 25) }),
    z.strictObject({ level: whole(1, 30) }),
    z.strictObject({ class: identifier, atLeast: whole(1, 30).optional() }),
    z.strictObject({ race: identifier }),
    z.strictObject({ feat: identifier, same: z.boolean().optional(), specialty: shortText.optional() }),
    z.strictObject({ feature: identifier, specialty: shortText.optional() }),
    z.strictObject({ skill: identifier, atLeast: whole(1, 33) }),
    z.strictObject({ baseAttack: whole(1, 30) }),
    z.strictObject({ casterLevel: whole(1, 30) }),
  ],
  'must be one of all, any, proficiency, ability (with atLeast), level, class, race, feat, feature, skill, baseAttack or casterLevel',
)

export type Need = Exclude<Prerequisite, { all: unknown } | { any: unknown }>

/** What a prerequisite can ask about. A game leaves out what it does not have. */
export interface Applicant {
  abilities: Record<string, number>
  level: number
  classes: readonly { id: string; level: number }[]
  race: string
  /** The race that its own is a subrace of. */
  parentRace?: string
  proficiencies?: readonly { id: string; specialty?: string | null }[]
  features?: readonly { id: string; specialty?: string | null }[]
  hasFeat?(id: string, same: boolean, specialty?: string): boolean
  ranksIn?(skill: string): number
  baseAttack?: number
  casterLevel?: number
}

const holds = (all: Applicant['proficiencies'] = [], id: string, specialty?: string) =>
  all.some((held) => held.id === id && (!specialty || sameSpecialty(held.specialty, specialty)))

function meetsOne(needed: Need, who: Applicant): boolean {
  if ('proficiency' in needed) return holds(who.proficiencies, needed.proficiency, needed.specialty)
  if ('feature' in needed) return holds(who.features, needed.feature, needed.specialty)
  if ('ability' in needed) return Number(who.abilities[needed.ability]) >= needed.atLeast
  if ('level' in needed) return who.level >= needed.level
  if ('class' in needed)
    return who.classes.some(({ id, level }) => id === needed.class && level >= (needed.atLeast ?? 1))
  if ('feat' in needed) return who.hasFeat?.(needed.feat, needed.same ?? false, needed.specialty) ?? false
  if ('skill' in needed) return (who.ranksIn?.(needed.skill) ?? 0) >= needed.atLeast
  if ('baseAttack' in needed) return (who.baseAttack ?? 0) >= needed.baseAttack
  if ('casterLevel' in needed) return (who.casterLevel ?? 0) >= needed.casterLevel
  return who.race === needed.race || who.parentRace === needed.race
}

/** The part of a prerequisite that is not met, or null. */
export function missingPart(needed: Prerequisite | undefined, who: Applicant): Prerequisite | null {
  if (!needed) return null
  if (!('all' in needed) && !('any' in needed)) return meetsOne(needed, who) ? null : needed
  const parts = 'all' in needed ? needed.all : needed.any
  const missing = parts.flatMap((part) => missingPart(part, who) ?? [])
  const met = 'all' in needed ? missing.length === 0 : missing.length < parts.length
  if (met) return null
  if (missing.length === 1) return missing[0]!
  return 'all' in needed ? { all: missing } : { any: missing }
}

export type NameOfNeed = (kind: 'proficiency' | 'feat' | 'feature' | 'class' | 'race', id: string) => string

function describeOne(need: Need, nameOf: NameOfNeed, choice?: string | null): string {
  if ('proficiency' in need) return withSpecialty(nameOf('proficiency', need.proficiency), need.specialty)
  if ('feature' in need) return withSpecialty(nameOf('feature', need.feature), need.specialty)
  if ('ability' in need) return `${capitalised(need.ability)} ${need.atLeast}`
  if ('level' in need) return `level ${need.level}`
  if ('feat' in need)
    return withSpecialty(nameOf('feat', need.feat), need.same ? choice || 'the same choice' : need.specialty)
  if ('skill' in need) return `${plural(need.atLeast, 'rank')} in ${nameFromId(need.skill)}`
  if ('baseAttack' in need) return `a base attack of +${need.baseAttack}`
  if ('casterLevel' in need) return `caster level ${need.casterLevel}`
  if ('race' in need) return `the ${nameOf('race', need.race).toLowerCase()} race`
  const name = nameOf('class', need.class).toLowerCase()
  return need.atLeast ? `${name} level ${need.atLeast}` : `the ${name} class`
}

/** "Swimming and (Fitness 12 or level 3)". `choice` is the weapon or skill of the feat that needs it. */
export function describePrerequisite(
  needed: Prerequisite,
  nameOf: NameOfNeed,
  choice?: string | null,
  nested = false,
): string {
  if (!('all' in needed) && !('any' in needed)) return describeOne(needed, nameOf, choice)
  const parts = 'all' in needed ? needed.all : needed.any
  const text = listed(
    parts.map((each) => describePrerequisite(each, nameOf, choice, true)),
    'all' in needed ? 'and' : 'or',
  )
  return nested && parts.length > 1 ? `(${text})` : text
}

/** The ids of this kind that a prerequisite names. */
export function namedIn(
  needed: Prerequisite | undefined,
  kind: 'proficiency' | 'feat' | 'feature',
): string[] {
  if (!needed) return []
  if ('all' in needed) return needed.all.flatMap((part) => namedIn(part, kind))
  if ('any' in needed) return needed.any.flatMap((part) => namedIn(part, kind))
  return kind in needed ? [(needed as Record<string, string>)[kind]!] : []
}
