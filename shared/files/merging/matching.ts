import type { Fields } from '../../core/plain-data'
import type { Character } from '../../model/character'
import { likenessOf } from './anatomy'
import { sameNameKey, type Kept, type Shelves } from './library'

function grouped<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(item)
  }
  return groups
}

const nameOf = ({ system, name }: Character) => `${system} ${sameNameKey(String(name))}`
const contentOf = (likeness?: Fields) => JSON.stringify({ ...likeness, id: undefined })

/** For each character of one file, the known one that it is: by id, or with no id by name. None is matched twice. */
export function matchesOf(
  incoming: Character[],
  { characters, baselines }: Shelves,
): (Kept<Character> | undefined)[] {
  const matches = incoming.map(({ id }) => characters.get(id))
  const wanted = new Set(incoming.filter(({ id }) => !id).map(nameOf))
  if (!wanted.size) return matches
  const taken = new Set(matches)
  const namesakes = characters
    .all()
    .filter((each) => wanted.has(nameOf(each)))
    .reverse()

  function pair(
    keyOfKnown: (known: Kept<Character>) => string,
    keyOfIncoming: (character: Character) => string,
  ) {
    const free = grouped(
      namesakes.filter((each) => !taken.has(each)),
      keyOfKnown,
    )
    incoming.forEach((character, index) => {
      if (character.id || matches[index] || !free.size) return
      taken.add((matches[index] = free.get(keyOfIncoming(character))?.pop()))
    })
  }
  // Of five called "Guard", each first finds the one that came from the very same row.
  pair(
    ({ id }) => contentOf(baselines.get(id)?.imported),
    (character) => contentOf(likenessOf(character)),
  )
  pair(nameOf, nameOf)
  return matches
}
