import type { FeatureDefinition, SpellDefinition } from '../../../../model/definitions/common'
import type { HeroicPath } from '../../../../model/setting'
import { CHANNELED } from '../spells'
import { A_TO_I } from './a-to-i'
import { J_TO_W } from './j-to-w'

const ENTRIES = [...A_TO_I, ...J_TO_W]
const FEATURES = ENTRIES.flatMap(({ features }) => features)

export const PATHS: HeroicPath[] = ENTRIES.map(({ path }) => path)

export const PATH_SPELL_NAMES = FEATURES.flatMap(({ spell }) => spell ?? [])

/** A path's spell goes by Charisma, at its level for a channeler or else for a legate. */
function casting(
  feature: FeatureDefinition,
  { id, levels, save = 'None' }: SpellDefinition,
): FeatureDefinition {
  const level = levels[CHANNELED] ?? Object.values(levels)[0]
  const isResisted = !/^none$|harmless/i.test(save) && level !== undefined
  return { ...feature, spell: id, ...(isResisted && { saveDc: { amount: 10 + level, ability: 'charisma' } }) }
}

export function pathFeatures(spells: SpellDefinition[]): FeatureDefinition[] {
  const byName = new Map(spells.map((spell) => [spell.name, spell]))
  return FEATURES.map((each) => (each.spell ? casting(each, byName.get(each.spell)!) : each))
}
