import type { ClassLevel } from '../../model/character-base'
import { classesOf } from './classes'
import { raceById } from './races'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

export const MOST_XP = 100_000_000

/** Thousands of points, from level 1. Each level past the last listed adds `then`. */
// prettier-ignore
const TABLES = [
  { classes: ['fighter'], listed: [0, 2, 4, 8, 16, 32, 64, 125, 250], then: 250 },
  { classes: ['paladin', 'ranger'], listed: [0, 2.25, 4.5, 9, 18, 36, 75, 150, 300], then: 300 },
  { classes: ['mage', 'illusionist'], listed: [0, 2.5, 5, 10, 20, 40, 60, 90, 135, 250, 375], then: 375 },
  { classes: ['cleric'], listed: [0, 1.5, 3, 6, 13, 27.5, 55, 110, 225], then: 225 },
  // A druid's count starts again after level 16.
  { classes: ['druid'], listed: [0, 2, 4, 7.5, 12.5, 20, 35, 60, 90, 125, 200, 300, 750, 1500, 3000, 3500, 500], then: 500 },
  { classes: ['thief', 'bard'], listed: [0, 1.25, 2.5, 5, 10, 20, 40, 70, 110, 160, 220], then: 220 },
]

/** The points at which a class reaches a level. 0 for a class that the tables lack. */
export function xpForLevel(classId: string, level: number): number {
  const table = TABLES.find(({ classes }) => classes.includes(classId))
  if (!table) return 0
  const { listed, then } = table
  return 1000 * (listed[level - 1] ?? listed.at(-1)! + then * (level - listed.length))
}

/** Points that were never typed in count as the least for the level. */
export const xpOf = ({ id, level, xp }: Pick<ClassLevel, 'id' | 'level' | 'xp'>): number =>
  xp ?? xpForLevel(id, level)

/** Shares the award among the classes that still advance. Odd points go to the first of them. */
export function withXpAward(character: Adnd2eCharacter, amount: number): Adnd2eCharacter {
  const advancing = character.classes.filter(({ former }) => !former)
  const share = Math.trunc(amount / advancing.length)
  const odd = Math.trunc(amount) - share * advancing.length
  const classes = character.classes.map((held) => {
    if (held.former) return held
    const xp = xpOf(held) + share + (held === advancing[0] ? odd : 0)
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

export function experienceOf(character: Adnd2eCharacter): Experience[] {
  return classesOf(character).map((held) => {
    const { id, level, former } = held
    const xp = xpOf(held)
    const limit = raceById(character.race)?.classes.find((open) => open.id === id)?.levelLimit
    const [here, above] = [xpForLevel(id, level), xpForLevel(id, level + 1)]
    const notRestarted = above < here && xp >= here
    const next = former || level === limit ? null : above + (notRestarted ? here : 0)
    return { class: id, level, xp, next, ready: next !== null && xp >= next }
  })
}
