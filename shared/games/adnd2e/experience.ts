import { sum } from '../../core/explained'
import { thousands } from '../../core/text'
import { abilitiesOf } from '../../model/adnd2e/abilities'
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

const GIFTED_SCORE = 16

/** Each class's part of an award: odd points go to the first that still advances, and 16 in every prime requisite adds a tenth. */
function sharesOf({ classes, abilities }: Adnd2eCharacter, amount: number, content: Content) {
  const advancing = classes.filter(({ former }) => !former)
  const even = Math.trunc(amount / advancing.length)
  const odd = Math.trunc(amount) - even * advancing.length
  const scores = abilitiesOf(abilities)
  return classes.map((held) => {
    if (held.former) return { share: 0, bonus: 0 }
    const share = even + (held === advancing[0] ? odd : 0)
    const { primeRequisites = [] } = (content as Adnd2eContent).class.get(held.id) ?? {}
    const gifted =
      primeRequisites.length > 0 && primeRequisites.every((ability) => scores[ability] >= GIFTED_SCORE)
    return { share, bonus: gifted && share > 0 ? Math.floor(share / 10) : 0 }
  })
}

export function withXpAward(character: Adnd2eCharacter, amount: number, content: Content): Adnd2eCharacter {
  const shares = sharesOf(character, amount, content)
  const classes = character.classes.map((held, place) => {
    const { share, bonus } = shares[place]!
    return held.former
      ? held
      : { ...held, xp: Math.min(MOST_XP, Math.max(0, xpOf(held, content) + share + bonus)) }
  })
  return { ...character, classes }
}

export function awardBonusOf(character: Adnd2eCharacter, amount: number, content: Content): string | null {
  const more = sum(sharesOf(character, amount, content).map(({ bonus }) => bonus))
  return more ? `${thousands(more)} more for high prime requisites` : null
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
