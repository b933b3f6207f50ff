// Which definitions a definition depends on.
import type { Fields } from '../core/plain-data'
import { namedIn } from '../core/prerequisites'
import type { Bonus } from '../model/bonus'
import type { FeatDefinition } from '../model/d20/definitions'
import type { ConditionDefinition, FeatureDefinition, ItemDefinition } from '../model/definitions/common'
import type { Definition, Kind } from '../model/definitions/content'

export type Reference = [kind: Kind, id: string]

const ids = (kind: Kind, list: unknown): Reference[] =>
  Array.isArray(list) ? list.map((each) => [kind, typeof each === 'string' ? each : each.id]) : []

/** The fields that name other definitions, by the kind that has them. */
const FIELDS: Partial<Record<Kind, Record<string, Kind>>> = {
  race: { features: 'feature' },
  class: { features: 'feature', grants: 'proficiency', grantedFeats: 'feat' },
  kit: { features: 'feature', grants: 'proficiency' },
  condition: { replaces: 'condition' },
}

/** What must be taken before it, or gives way to it. No chain of these may come back to its start. */
export function precursorsOf(kind: Kind, definition: Definition): string[] {
  if (kind === 'condition') return (definition as ConditionDefinition).replaces ?? []
  return kind === 'proficiency' || kind === 'feat'
    ? namedIn((definition as FeatDefinition).prerequisite, kind)
    : []
}

export const bonusesIn = (kind: Kind, definition: Definition): Bonus[] => [
  ...(definition.bonuses ?? []),
  ...((kind === 'feature' && (definition as FeatureDefinition).inUse) || []),
]

export const targetsNamed = (bonuses: Bonus[] = []): Reference[] =>
  bonuses.flatMap(({ to }): Reference[] =>
    to.startsWith('proficiency.') ? [['proficiency', to.slice('proficiency.'.length)]] : [],
  )

export const referencesOf = (kind: Kind, definition: Definition): Reference[] => [
  ...Object.entries(FIELDS[kind] ?? {}).flatMap(([field, its]) => ids(its, (definition as Fields)[field])),
  ...ids(kind, precursorsOf(kind, definition)),
  ...ids('condition', kind === 'condition' && [(definition as ConditionDefinition).easesTo].filter(Boolean)),
  ...ids('item', kind === 'item' && (definition as ItemDefinition).weapon?.ammunition),
  ...ids('item', kind === 'item' && [(definition as ItemDefinition).usedAs].filter(Boolean)),
  ...targetsNamed(bonusesIn(kind, definition)),
]
