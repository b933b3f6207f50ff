// Which companion each of a character's features has brought.
import { problem, type Problem } from '../core/problems'
import { nameFromId } from '../core/text'
import type { CharacterBase } from './character-base'
import type { Companion } from './companion'
import type { Content } from './definitions/content'
import type { HeldFeature } from './features'
import type { Giver } from './grants'
import type { FeatureRow, SheetBase } from './sheet'

/** A feature has one companion: the first that names it. `level` is what that one grows by. */
export function bondOf(companion: Companion, { companions = [] }: CharacterBase, features: HeldFeature[]) {
  const feature = features.find(({ key, barred }) => key === companion.feature && !barred)
  const bond = feature?.definition.bond
  if (!bond || companions.find((each) => each.feature === companion.feature) !== companion) return null
  const { behind = 0, bonuses } = bond.kinds?.find(({ creature }) => creature === companion.creature) ?? {}
  return { feature, bond, behind, bonuses, level: (bond.byPicks ? feature.times : feature.level) - behind }
}

/** The rows of a sheet's features that bring a companion. */
export const bondRows = ({ features }: SheetBase, content: Content): FeatureRow[] =>
  features.filter(({ feature }) => content.feature.get(feature)?.bond)

const bondsOf = (character: CharacterBase, features: HeldFeature[]) =>
  (character.companions ?? []).flatMap((companion) => {
    const bonded = bondOf(companion, character, features)
    return bonded ? { ...bonded, companion } : []
  })

/** What familiars give their masters. */
export const companionGivers = (character: CharacterBase, features: HeldFeature[]): Giver[] =>
  bondsOf(character, features).flatMap(({ companion, feature, bonuses, level }) =>
    bonuses
      ? {
          name: `${nameFromId(companion.creature!)} familiar`,
          source: feature.source,
          level,
          bonuses,
          barred: companion.dead ? 'it is dead' : companion.away ? 'it is away' : undefined,
        }
      : [],
  )

export const bondProblems = (character: CharacterBase, features: HeldFeature[]): Problem[] =>
  bondsOf(character, features).flatMap(({ companion: { creature = '' }, feature, level, behind }) =>
    level < 1
      ? problem(
          'companion-level',
          creature,
          `${nameFromId(creature)} needs ${feature.name} at level ${behind + 1}, and it is at level ${level + behind}.`,
        )
      : [],
  )
