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

// prettier-ignore
const SAME_WORDS = new Map(Object.entries({
  armor: 'armour', armorsmithing: 'armoursmithing', splendor: 'splendour', favored: 'favoured', travelers: 'travellers',
  grey: 'gray', metal: 'steel', wood: 'wooden', feet: 'ft', of: '', the: '', standard: '',
}))

const wordsKey = (name: string): string =>
  folded(name)
    .replace(/['’]/g, '')
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => SAME_WORDS.get(word) ?? word)
    .sort()
    .join('')

/** As `namesOf`, and with the words in any order and either spelling: "Elf (grey)", "Armor, hide". */
export function namesInAnyOrder(things: Iterable<Named>): Names {
  const all = [...things]
  const inOrder = namesOf(all)
  const byWords = new Map(
    all.flatMap(({ id, name = id, aliases = [] }) =>
      [...aliases, name].map((each) => [wordsKey(each), id] as const),
    ),
  )
  byWords.delete('')
  return (name) => inOrder(name) ?? byWords.get(wordsKey(name))
}

/** By id: what the books' tables, their other printings and Roll20 call the same thing. */
const OTHER_NAMES: Record<string, string[]> = {
  'artistic-ability': ['Artistic Proficiency', 'Artistic Talent'],
  'riding-land-based': ['Riding, Land', 'Land-based Riding'],
  'riding-airborne': ['Riding, Air', 'Airborne Riding'],
  dagger: ['Dirk', 'Dagger or dirk', 'Dagger/dirk'],
  'hand-axe': ['Axe, hand/throwing', 'Axe, hand or throwing', 'Hand/throwing axe', 'Hand or throwing axe'],
  ...Object.fromEntries(
    ['light', 'medium', 'heavy'].map((size) => [
      `${size}-lance`,
      [`${size} horse lance`, `Lance, ${size} horse`],
    ]),
  ),
  ...Object.fromEntries(
    ['long', 'short'].map((size) => [`composite-${size}-bow`, [`${size} bow, composite`]]),
  ),
}

const withOtherNames = ({ id, name, aliases = [] }: Named): Named => ({
  id,
  name,
  aliases: [...aliases, ...(OTHER_NAMES[id] ?? [])],
})

export const proficiencyId = namesOf([...adnd2eContent().proficiency.values()].map(withOtherNames))
export const raceId = namesInAnyOrder(adnd2eContent().race.values())
export const classId = namesOf(adnd2eContent().class.values())
export const weaponId = namesOf(
  // The books' tables put the noun first: "Sword, long".
  [...adnd2eContent().item.values()]
    .filter(({ kind }) => kind === 'weapon')
    .map(({ id, name }) => withOtherNames({ id, name, aliases: [name.replace(/^(.*) (\S+)$/, '$2 $1')] })),
)
