// From a name as people write it to an id, ignoring case, accents, spaces and punctuation.
import { folded } from '../../core/text'
import { adnd2eContent } from '../../games/adnd2e/content'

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

export const proficiencyId = namesOf(adnd2eContent().proficiency.values())
export const raceId = namesOf(adnd2eContent().race.values())
export const classId = namesOf(adnd2eContent().class.values())
export const weaponId = namesOf(
  // The books' tables put the noun first: "Sword, long".
  [...adnd2eContent().item.values()]
    .filter(({ kind }) => kind === 'weapon')
    .map(({ id, name }) => ({
      id,
      name,
      aliases: [name.replace(/^(.*) (\S+)$/, '$2 $1')],
    })),
)
