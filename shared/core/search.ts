import uFuzzy from '@leeoniya/ufuzzy'
import { folded, matcher } from './text'

/** In a word, it lets one letter be wrong, missing, added or swapped with the next. */
const oneSlip = new uFuzzy({ intraMode: 1 })

export interface Finder<T> {
  /** What holds every word, in any order. The name itself comes first, then names, then other mentions. */
  exact(query: string): T[]
  /** What has every word in its name, but for a slip of the keys. */
  near(query: string): T[]
}

export function finderOf<T>(
  all: readonly T[],
  nameOf: (each: T) => string,
  textOf: (each: T) => string,
): Finder<T> {
  const names = all.map((each) => folded(nameOf(each)))
  const texts = all.map((each, place) => `${names[place]} ${folded(textOf(each))}`)
  return {
    exact(query) {
      const [matches, typed] = [matcher(query), folded(query).trim()]
      const rank = (place: number) => (names[place] === typed ? 0 : matches(names[place]!) ? 1 : 2)
      const found = texts.flatMap((text, place) => (matches(text) ? { place, rank: rank(place) } : []))
      return found.sort((a, b) => a.rank - b.rank).map(({ place }) => all[place]!)
    },
    near(query) {
      const words = folded(query).split(/\s+/).filter(Boolean)
      const places = words.reduce(
        (among, word) => (among.length && oneSlip.filter(names, word, among)) || [],
        [...names.keys()],
      )
      return places.map((place) => all[place]!)
    },
  }
}

export function matching<T>(finder: Finder<T>, query: string): T[] {
  const exact = finder.exact(query)
  return exact.length ? exact : finder.near(query)
}
