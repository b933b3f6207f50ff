// Kept free of the rules and of zod: the character list loads it at launch.
import { capitalised, nameFromId } from '../core/text'
import type { CharacterBase } from './character-base'

export const SYSTEM_NAMES = { adnd2e: 'AD&D 2e', d20: 'd20' } as const

export const displayName = ({ name }: { name: string }): string => name.trim() || 'Unnamed'

/** "Dwarf fighter 3 / thief 4". */
export function raceAndClass({ race, classes }: Pick<CharacterBase, 'race' | 'classes'>): string {
  const levels = classes.map(
    ({ id, level, former }) => `${former ? 'former ' : ''}${nameFromId(id).toLowerCase()} ${level}`,
  )
  return `${capitalised(race)} ${levels.join(' / ')}`
}
