// The features that a character has: from race, class or kit, with another feature, picked, or added by hand.
import { withFields } from '../core/plain-data'
import type { Problem } from '../core/problems'
import { idFromName, withSpecialty } from '../core/text'
import type { Bonus } from './bonus'
import type { CharacterBase, FeaturePick } from './character-base'
import type { Bestowing, FeatureDefinition, FeatureGrant } from './definitions/common'
import type { Content, Listed } from './definitions/content'
import { giverFrom, missingEntry, type Giver } from './grants'

/** A race, class or kit, at the level that the character has in it. */
export interface Origin {
  definition: Listed<Bestowing & { features?: FeatureGrant[] }>
  level: number
  barred?: string
}

export interface HeldFeature extends Giver {
  /** What its row and its spent uses go by. */
  key: string
  definition: Listed<FeatureDefinition>
  specialty: string | null
  times: number
  /** The race, class or kit that it comes with. Null for one that was added by hand. */
  from: string | null
}

/** In a bonus, it stands for the specialty that its feature was picked with. */
export const NAMED = '{}'

export function bonusFor(given: Bonus, specialty: string, times: number): Bonus {
  const { to, when, weapons, amount, form } = given
  const asId = (text: string) => text.replace(NAMED, () => idFromName(specialty))
  return withFields(given, {
    to: asId(to),
    when: when?.replace(NAMED, () => specialty),
    weapons: weapons?.map(asId),
    amount: form ? amount : amount * times,
  })
}

export const DOMAIN_CHOICE = 'domains'
export const domainId = (name: string): string => `${idFromName(name).replace(/-domain$/, '')}-domain`

/** The names in a character's `domains` are picks too. One that no list has does nothing, and is no mistake. */
export function picksOf({ features = [], domains }: CharacterBase, choice: string): FeaturePick[] {
  const names = choice === DOMAIN_CHOICE && Array.isArray(domains) ? domains : []
  const named = new Set(names.filter((name) => typeof name === 'string' && name.trim()).map(domainId))
  const picked = features.filter(({ of }) => of === choice)
  for (const { id } of picked) named.delete(id)
  return [...[...named].map((id) => ({ id, of: choice, byName: true })), ...picked]
}

type Standing = Pick<HeldFeature, 'from' | 'level' | 'barred'>
type Claim = FeaturePick & Standing & { grant?: FeatureGrant }

const levelFor = ({ behind = 0, halved }: FeatureGrant, level: number) =>
  Math.max(1, Math.floor((level - behind) / (halved ? 2 : 1)))

const grantedAt = (grants: FeatureGrant[] = [], at: Standing): Claim[] =>
  grants
    .filter(({ level = 1 }) => at.level >= level)
    .map((grant) => ({ id: grant.id, grant, ...at, level: levelFor(grant, at.level) }))

/** A pick whose choice has gone waits in the record, and counts again if the choice comes back. */
export function featuresOf(character: CharacterBase, origins: Origin[], level: number, content: Content) {
  const claims: Claim[] = [
    ...origins.flatMap(({ definition: { name, features }, level, barred }) =>
      grantedAt(features, { from: name, level, barred }),
    ),
    ...(character.features ?? []).flatMap((pick) => (pick.of ? [] : { ...pick, from: null, level })),
  ]
  const held = new Map<string, Claim>()
  const lost = new Map<string, Problem>()
  // The loop also visits the claims that it adds.
  for (const claim of claims) {
    const { id, specialty, from, level, barred, times = 1 } = claim
    const definition = content.feature.get(id)
    const key = specialty?.trim() ? `${id}.${idFromName(specialty)}` : id
    const earlier = held.get(key)
    if (!definition && claim.byName) continue
    if (!definition) lost.set(id, missingEntry('feature', id, from ? `${from}: ` : ''))
    else if (!earlier) {
      held.set(key, claim)
      const at = { from: from ?? definition.name, level, barred }
      claims.push(...grantedAt(definition.features, at))
      if (definition.choice) claims.push(...picksOf(character, id).map((pick) => ({ ...pick, ...at })))
    } else if (claim.of && definition.stacks)
      held.set(key, { ...earlier, times: (earlier.times ?? 1) + times })
    else if (definition.combines && from && earlier.from && !barred && !earlier.barred) {
      if (definition.combines === 'each') held.set(`${key}.${idFromName(from)}`, claim)
      else held.set(key, { ...earlier, level: earlier.level + level })
    } else if (!barred && (earlier.barred || (from && level > earlier.level)))
      held.set(key, { ...earlier, from, level, barred })
  }

  const features = [...held].map(([key, { id, from, level, barred, grant, ...pick }]): HeldFeature => {
    const definition = content.feature.get(id)!
    const [specialty, times] = [pick.specialty?.trim() || null, definition.stacks ? (pick.times ?? 1) : 1]
    const isPlain = !definition.specialty && times === 1
    const giver = giverFrom(definition, level, {
      name: withSpecialty(grant?.called || definition.name, specialty),
      bonuses: isPlain
        ? definition.bonuses
        : definition.bonuses?.map((given) => bonusFor(given, specialty ?? '', times)),
      barred,
    })
    return { ...giver, key, definition, specialty, times, from }
  })
  return { features, problems: [...lost.values()] }
}
