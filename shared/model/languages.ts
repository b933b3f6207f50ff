// Languages in a setting that grades them. Each is stored in words, among the character's `languages`: "Orcish (basic, literate)".
import type { Budget } from '../core/budget'
import { withSpecialty } from '../core/text'

/** A language's `level` is its place here. */
export const FLUENCY = ['none', 'pidgin', 'basic', 'fluent'] as const
export const FLUENT = 3

export interface Spoken {
  name: string
  level: number
  literate: boolean
}

export interface LanguageRow extends Spoken {
  /** The level that costs nothing, and why. */
  free: number
  freeFrom: string | null
  most: number
}

export interface Languages {
  rows: LanguageRow[]
  points: Budget
  /** The names of those that are not spoken yet. */
  others: string[]
  /** How they are bought, in a line or two. */
  about: string
}

/** A bare name is spoken fluently. Other words in brackets are part of the name. */
export function spokenIn(words: string): Spoken {
  const [, name = words, notes = ''] =
    /^(.*?)\s*\(((?:pidgin|basic|fluent|literate|[, ])+)\)\s*$/i.exec(words) ?? []
  const says = (word: string) => notes.toLowerCase().includes(word)
  return {
    name: name.trim(),
    level: says('pidgin') ? 1 : says('basic') ? 2 : FLUENT,
    literate: says('literate'),
  }
}

export const spokenInWords = ({ name, level, literate }: Spoken): string =>
  withSpecialty(name, [level < FLUENT && FLUENCY[level], literate && 'literate'].filter(Boolean).join(', '))
