// Kept free of the rules and of zod: the character list loads it at launch.
import { capitalised, nameFromId } from '../core/text'
import type { CharacterBase } from './character-base'
import { settingOf } from './setting'

export const SYSTEM_NAMES = { adnd2e: 'AD&D 2e', d20: 'd20' } as const
export const SHORT_SYSTEM_NAMES = { adnd2e: '2e', d20: 'd20' } as const

export const displayName = ({ name }: { name: string }): string => name.trim() || 'Unnamed'

/** "Dwarf fighter 3 / thief 4". A table's own race or class goes by the name that the character carries. */
export function raceAndClass({
  race,
  classes,
  definitions,
  setting,
}: Pick<CharacterBase, 'race' | 'classes' | 'definitions' | 'setting'>): string {
  const nameIn = (list: 'races' | 'classes', id: string) =>
    definitions?.[list]?.find((each) => each.id === id)?.name
  const levels = classes.map(
    ({ id, level, former }) =>
      `${former ? 'former ' : ''}${(nameIn('classes', id) ?? nameFromId(id)).toLowerCase()} ${level}`,
  )
  const usual = setting ? (settingOf({ setting })?.races[race]?.name ?? nameFromId(race)) : capitalised(race)
  return `${nameIn('races', race) ?? usual} ${levels.join(' / ')}`
}
