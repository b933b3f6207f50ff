import uFuzzy from '@leeoniya/ufuzzy'
import { folded } from './text'

/** In a word, it lets one letter be wrong, missing, added or swapped with the next. */
const oneSlip = new uFuzzy({ intraMode: 1 })

const wordsIn = (query: string) => folded(query).split(/\s+/).filter(Boolean)

export interface Finder<T> {
  /** What holds every word, in any order. The name itself comes first, then names, then other mentions. */
  exact(query: string): T[]
  /** What has every word in its name, but for a slip of the keys. The shortest name comes first. */
  near(query: string): T[]
}

export function finderOf<T>(
  all: readonly T[],
  nameOf: (each: T) => string,
  textOf: (each: T) => string,
): Finder<T> {
  const names = all.map((each) => folded(nameOf(each)))
  const texts = all.map((each, place) => `${names[place]} ${folded(textOf(each))}`)
  const joined = names.map((name) => name.replaceAll(' ', ''))
  return {
    exact(query) {
      const typed = folded(query).trim()
      const words = wordsIn(query)
      // "longbow" finds the long bow. A short word would be found across any gap.
      const isIn = (all: string[], place: number) =>
        words.every(
          (word) => all[place]!.includes(word) || (word.length > 5 && joined[place]!.includes(word)),
        )
      const rank = (place: number) => (names[place] === typed ? 0 : isIn(names, place) ? 1 : 2)
      const byRank: [T[], T[], T[]] = [[], [], []]
      all.forEach((each, place) => isIn(texts, place) && byRank[rank(place)].push(each))
      return byRank[0].concat(byRank[1], byRank[2])
    },
    near(query) {
      const places = wordsIn(query).reduce(
        (among, word) => (among.length && oneSlip.filter(names, word, among)) || [],
        [...names.keys()],
      )
      return places.sort((a, b) => names[a]!.length - names[b]!.length).map((place) => all[place]!)
    },
  }
}

export function matching<T>(finder: Finder<T>, query: string): T[] {
  const exact = finder.exact(query)
  return exact.length ? exact : finder.near(query)
}
