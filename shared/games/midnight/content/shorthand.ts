import { bonus, type Amount, type Bonus } from '../../../model/bonus'
import type { FeatureDefinition } from '../../../model/definitions/common'

export const ids = (list: string): string[] => list.trim().split(/\s+/)

/** So much more at each of these levels. */
export const atLevels = (levels: number[], step = 1): Amount => ({
  amount: 0,
  byLevel: levels.map((level, place) => [level, step * (place + 1)]),
})

/** A pick at each of these levels. */
export const picks = (levels: number[], from: string[]): Pick<FeatureDefinition, 'choice'> => ({
  choice: { count: atLevels(levels), from },
})

export const onePick = (...from: string[]): Pick<FeatureDefinition, 'choice'> => ({
  choice: { count: { amount: 1 }, from },
})

export const toSkills = (amount: number, list: string, more: string | Partial<Bonus> = {}): Bonus[] =>
  ids(list).map((id) => bonus(`skill.${id}`, amount, more))

export const giving = (...bonuses: (Bonus | Bonus[])[]) => ({ bonuses: bonuses.flat() })

export function afterPicking(...features: string[]): Pick<FeatureDefinition, 'prerequisite'> {
  const all = features.map((feature) => ({ feature }))
  return { prerequisite: all.length > 1 ? { all } : all[0] }
}

/** Its figure at each level. */
export const eachLevel = (words: (level: number) => string): Pick<FeatureDefinition, 'figures'> => ({
  figures: Array.from({ length: 20 }, (_, below) => [below + 1, words(below + 1)]),
})
