// Which definitions a definition depends on.
import type { Fields } from '../core/plain-data'
import { namedIn } from '../core/prerequisites'
import type { Bonus } from '../model/bonus'
import type { FeatDefinition } from '../model/d20/definitions'
import type {
  ConditionDefinition,
  FeatureDefinition,
  ItemDefinition,
  RaceBase,
} from '../model/definitions/common'
import type { Definition, Kind } from '../model/definitions/content'
import { bonusFor, NAMED } from '../model/features'

export type Reference = [kind: Kind, id: string]

const ids = (kind: Kind, list: unknown): Reference[] =>
  Array.isArray(list) ? list.map((each) => [kind, typeof each === 'string' ? each : each.id]) : []

/** The fields that name other definitions, by the kind that has them. */
const FIELDS: Partial<Record<Kind, Record<string, Kind>>> = {
  race: { features: 'feature', grantedFeats: 'feat' },
  class: { features: 'feature', grants: 'proficiency', grantedFeats: 'feat' },
  kit: { features: 'feature', grants: 'proficiency' },
  feat: { features: 'feature', grantedFeats: 'feat' },
  feature: { features: 'feature', grantedFeats: 'feat' },
  condition: { replaces: 'condition' },
}

/** What must be taken before it, or gives way to it. No chain of these may come back to its start. */
export function precursorsOf(kind: Kind, definition: Definition): string[] {
  if (kind === 'condition') return (definition as ConditionDefinition).replaces ?? []
  return kind === 'proficiency' || kind === 'feat' || kind === 'feature'
    ? namedIn((definition as FeatDefinition).prerequisite, kind)
    : []
}

export function bonusesIn(kind: Kind, definition: Definition): Bonus[] {
  if (kind !== 'feature') return definition.bonuses ?? []
  const { bonuses = [], inUse = [], specialty } = definition as FeatureDefinition
  // A target that is named in free words cannot be checked until it is picked.
  const named = (given: Bonus) =>
    given.to.includes(NAMED) && specialty
      ? (specialty.among ?? []).map((each) => bonusFor(given, each, 1))
      : given
  return [...bonuses, ...inUse].flatMap(named)
}

export const targetsNamed = (bonuses: Bonus[] = []): Reference[] =>
  bonuses.flatMap(({ to }): Reference[] =>
    to.startsWith('proficiency.') ? [['proficiency', to.slice('proficiency.'.length)]] : [],
  )

const namedByFeature = ({ spell, spends, leaves }: FeatureDefinition): Reference[] => [
  ...ids('spell', spell && [spell]),
  ...ids('feature', spends && [spends]),
  ...ids('condition', leaves && [leaves.condition]),
]

export const referencesOf = (kind: Kind, definition: Definition): Reference[] => [
  ...Object.entries(FIELDS[kind] ?? {}).flatMap(([field, its]) => ids(its, (definition as Fields)[field])),
  ...ids(kind, precursorsOf(kind, definition)),
  ...ids('condition', kind === 'condition' && [(definition as ConditionDefinition).easesTo].filter(Boolean)),
  ...ids('feature', kind === 'feature' && (definition as FeatureDefinition).choice?.from),
  ...(kind === 'feature' ? namedByFeature(definition as FeatureDefinition) : []),
  ...ids('item', kind === 'item' && (definition as ItemDefinition).weapon?.ammunition),
  ...ids('item', kind === 'item' && [(definition as ItemDefinition).usedAs].filter(Boolean)),
  ...ids('race', kind === 'race' && [(definition as RaceBase).parent].filter(Boolean)),
  ...ids('feature', kind === 'item' && [(definition as ItemDefinition).potion?.feature].filter(Boolean)),
  ...ids('spell', kind === 'item' && [(definition as ItemDefinition).potion?.spell].filter(Boolean)),
  ...targetsNamed(bonusesIn(kind, definition)),
]
