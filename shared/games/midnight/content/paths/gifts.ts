// Short ways to write a heroic path: each gift is a feature, with the levels at which it comes and grows.
import { SOURCE } from '../../../../core/explained'
import { capitalised, idFromName, signed } from '../../../../core/text'
import { bonus, type Bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import type { HeroicPath } from '../../../../model/setting'
import { atLevels, picks } from '../shorthand'

type More = Partial<FeatureDefinition>

export interface Gift extends More {
  name: string
  level: number
}

export const gift = (name: string, level: number, text: string, more: More = {}): Gift => ({
  name,
  level,
  text,
  ...more,
})

/** One more use a day at each of the levels. */
export const daily = (name: string, levels: number[], text: string, more: More = {}): Gift =>
  gift(name, levels[0]!, text, { uses: atLevels(levels), ...more })

/** What it comes to, from each level on. */
export function staged(name: string, stages: Record<number, string>, text: string, more: More = {}): Gift {
  const figures = Object.entries(stages).map(([level, words]): [number, string] => [Number(level), words])
  return gift(name, figures[0]![0], text, { figures, ...more })
}

/** `words` gets 1 at the first of the levels, 2 at the second, and so on. */
export const stagesAt = (levels: number[], words: (step: number) => string): Record<number, string> =>
  Object.fromEntries(levels.map((level, below) => [level, words(below + 1)]))

export type Reach = string | (Partial<Bonus> & { to: string })

export const growingBonuses = (levels: number[], step: number, targets: Reach[]): Bonus[] =>
  targets.map((each) =>
    bonus('', 0, { ...atLevels(levels, step), ...(typeof each === 'string' ? { to: each } : each) }),
  )

/** A bonus of `step` more at each of the levels. With no targets, it is a figure for the table to apply. */
export const growing = (
  name: string,
  levels: number[],
  step: number,
  text: string,
  ...targets: Reach[]
): Gift =>
  staged(
    name,
    stagesAt(levels, (count) => signed(step * count)),
    text,
    targets.length ? { bonuses: growingBonuses(levels, step, targets) } : {},
  )

export const picked = (name: string, levels: number[], text: string, ...from: string[]): Gift =>
  gift(name, levels[0]!, text, picks(levels, from))

export const FIFTH_LEVELS = [5, 10, 15, 20]

export const score = (ability: string, levels = FIFTH_LEVELS): Gift =>
  growing(`${capitalised(ability)} bonus`, levels, 1, 'It is added to the score that was typed', {
    to: `ability.${ability}`,
    type: 'inherent',
  })

/** "Blur 5 15; Detect evil 2*": each spell by name, with a use a day from each level. A star is at will. */
export const spells = (list: string): Gift[] =>
  list.split(/;\s+/).map((entry) => {
    const [, name, numbers, atWill] = /^(.+?) ([\d ]+)(\*?)$/.exec(entry)!
    const levels = numbers!.split(' ').map(Number)
    return {
      name: name!,
      level: levels[0]!,
      spell: name,
      ...(atWill ? { figures: [[1, 'at will']] } : { uses: atLevels(levels) }),
    }
  })

/** A feature that the path shares with a race or a class. */
export const shared = (id: string, level: number) => ({ shares: id, level })

export interface PathEntry {
  path: HeroicPath
  /** A `spell` in them is still a name. */
  features: FeatureDefinition[]
}

export const giftId = (path: string, name: string): string => idFromName(`${path} ${name}`)

export function path(
  name: string,
  text: string,
  given: (Gift | Gift[] | ReturnType<typeof shared>)[],
  more: Partial<HeroicPath> = {},
): PathEntry {
  const all = given.flat().sort((a, b) => a.level - b.level)
  return {
    path: {
      id: idFromName(name),
      name,
      text,
      source: SOURCE.fanGenerators,
      features: all.map((each) =>
        'shares' in each
          ? { id: each.shares, level: each.level }
          : { id: giftId(name, each.name), level: each.level, called: each.name },
      ),
      ...more,
    },
    features: all.flatMap((each) => {
      if ('shares' in each) return []
      const { level, ...fields } = each
      return { ...fields, id: giftId(name, each.name), name: `${name}: ${each.name}` }
    }),
  }
}
