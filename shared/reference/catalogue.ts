// What can be chosen, as the `catalogue` operation lists it. Only these few fields are public.
import { GAMES, settingOf } from '../games'
import type { System } from '../model/character'
import type { SpellDefinition } from '../model/definitions/common'
import { KINDS, textOf, type Kind } from '../model/definitions/content'
import type { HouseRules } from '../model/house-rules'

export const CATALOGUE_KINDS = [...(Object.keys(KINDS) as Kind[]), 'path', 'creature'] as const

export interface CatalogueRow {
  id: string
  name: string
  text: string
  /** A spell's level on each list that has it. */
  levels?: Record<string, number>
}

interface Wanted {
  system: System
  kind: (typeof CATALOGUE_KINDS)[number]
  setting?: string
  houseRules?: HouseRules
}

export function catalogueOf({ system, kind, setting, houseRules }: Wanted): CatalogueRow[] {
  const world = settingOf({ system, setting })
  if (kind === 'path') return (world?.paths ?? []).map(({ id, name, text }) => ({ id, name, text }))
  if (kind === 'creature')
    return GAMES[system].travel.creatures.map(({ id, name, text }) => ({ id, name, text }))

  return [...GAMES[system].content(houseRules, undefined, world?.layer)[kind]].map(([id, definition]) => ({
    id,
    name: definition.name,
    text: textOf(definition),
    ...(kind === 'spell' && { levels: { ...(definition as SpellDefinition).levels } }),
  }))
}
