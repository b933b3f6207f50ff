import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { Adnd2eClass } from '../../model/adnd2e/definitions'
import type { ClassLevel } from '../../model/character-base'
import type { Content } from '../../model/definitions/content'
import { MOST_XP } from '../../model/game'
import type { Basis } from './basis'
import { openingOf } from './classes'
import type { Adnd2eContent } from './content'

/** The points at which a class reaches a level. 0 for a class that is on no list. */
export function xpForLevel(held: Adnd2eClass | undefined, level: number): number {
  if (!held || level < 2) return 0
  const { xpLevels, xpThereafter } = held
  return xpLevels[level - 2] ?? (xpLevels.at(-1) ?? 0) + xpThereafter * (level - 1 - xpLevels.length)
}

/** Points that were never typed in count as the least for the level. */
export const xpOf = ({ id, level, xp }: Pick<ClassLevel, 'id' | 'level' | 'xp'>, content: Content): number =>
  xp ?? xpForLevel((content as Adnd2eContent).class.get(id), level)

/** Shares the award among the classes that still advance. Odd points go to the first of them. */
export function withXpAward(character: Adnd2eCharacter, amount: number, content: Content): Adnd2eCharacter {
  const advancing = character.classes.filter(({ former }) => !former)
  const share = Math.trunc(amount / advancing.length)
  const odd = Math.trunc(amount) - share * advancing.length
  const classes = character.classes.map((held) => {
    if (held.former) return held
    const xp = xpOf(held, content) + share + (held === advancing[0] ? odd : 0)
    return { ...held, xp: Math.min(MOST_XP, Math.max(0, xp)) }
  })
  return { ...character, classes }
}

export interface Experience {
  class: string
  level: number
  xp: number
  /** The points for the next level. Null in a former class, and at the race's level limit. */
  next: number | null
  ready: boolean
}

export const experienceOf = ({ classes, race, content }: Basis): Experience[] =>
  classes.map((held) => {
    const { id, level, former } = held
    const xp = xpOf(held, content)
    const [here, above] = [xpForLevel(held, level), xpForLevel(held, level + 1)]
    const notRestarted = above < here && xp >= here
    const atLimit = race && level === openingOf(race, held)?.levelLimit
    const next = former || atLimit ? null : above + (notRestarted ? here : 0)
    return { class: id, level, xp, next, ready: next !== null && xp >= next }
  })
