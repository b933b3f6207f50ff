// From a name as people write it to an id, ignoring case, accents, spaces and punctuation.
import { CLASSES } from '../../games/adnd2e/classes'
import { BUILT_IN } from '../../games/adnd2e/proficiencies/catalogue'
import { RACES } from '../../games/adnd2e/races'
import { folded } from '../../core/text'
import { ADND2E_LIST } from '../../games/adnd2e/content/equipment'

export const nameKey = (name: string): string => folded(name).replace(/[^\p{L}\p{N}%]+/gu, '')

interface Named {
  id: string
  name?: string
  aliases?: string[]
}

/** Gives the id, or undefined for a name that is not known. */
export type Names = (name: string) => string | undefined

export function namesOf(things: Iterable<Named>): Names {
  const ids = new Set<string>()
  const byKey = new Map<string, string>()
  for (const { id, name = id, aliases = [] } of things) {
    ids.add(id)
    for (const spelling of [...aliases, name, id]) byKey.set(nameKey(spelling), id)
  }
  byKey.delete('')
  return (name) => (ids.has(name) ? name : byKey.get(nameKey(name)))
}

export const proficiencyId = namesOf(BUILT_IN.values())
export const raceId = namesOf(RACES)
export const classId = namesOf(CLASSES)
export const weaponId = namesOf(
  // The books' tables put the noun first: "Sword, long".
  ADND2E_LIST.filter(({ kind }) => kind === 'weapon').map(({ id, name }) => ({
    id,
    name,
    aliases: [name.replace(/^(.*) (\S+)$/, '$2 $1')],
  })),
)
