import { displayName, raceAndClass, SYSTEM_NAMES } from '@shared/model/describe'
import type { System } from '@shared/model/character'
import { folded } from '@shared/core/text'
import type { StoredCharacter } from './tables'

/** A character's row in the list. It is written with the character, so that launch reads no sheet. */
export interface Listing {
  id: string
  name: string
  line: string
  system: System
  setting?: string
  /** Folded for searching. It starts with the name, so it is the sort order too. */
  search: string
}

export function listingOf(character: StoredCharacter): Listing {
  const { id, system } = character
  try {
    const [name, line] = [displayName(character), character.draft ? 'Draft' : raceAndClass(character)]
    const { setting, player } = character
    const search = folded([`${name}\t${line} ${player ?? ''}`, setting].filter(Boolean).join(' '))
    return { id, system, name, line, search, ...(setting && { setting }) }
  } catch {
    // A damaged record from a backup still gets its row, from which it can be exported.
    const name = (typeof character.name === 'string' && character.name) || 'Damaged record'
    return { id, system, name, line: 'Cannot be opened', search: folded(`${name}\tdamaged record`) }
  }
}

/** A game's name counts only as a whole word, or the "ad" of Adric would find every AD&D character. */
export function listingMatcher(query: string): (listing: Listing) => boolean {
  const games = Object.entries(SYSTEM_NAMES).map(([id, name]) => ({ id, words: folded(name).split(' ') }))
  const wanted = folded(query)
    .split(/\s+/)
    .map((word) => ({ word, game: games.find(({ words }) => words.includes(word))?.id }))
  return ({ search, system }) =>
    wanted.every(({ word, game }) => search.includes(word) || (game && game === system))
}

export const inListOrder = (a: Listing, b: Listing): number =>
  a.search === b.search ? (a.id < b.id ? -1 : 1) : a.search < b.search ? -1 : 1
