// Player's Handbook, Table 61.
import type { HeldFeature } from '../../model/features'
import type { Basis } from './basis'

/** The rows, weakest first. */
export const UNDEAD = {
  skeleton: 'Skeleton, or 1 HD',
  zombie: 'Zombie',
  ghoul: 'Ghoul, or 2 HD',
  shadow: 'Shadow, or 3–4 HD',
  wight: 'Wight, or 5 HD',
  ghast: 'Ghast',
  wraith: 'Wraith, or 6 HD',
  mummy: 'Mummy, or 7 HD',
  spectre: 'Spectre, or 8 HD',
  vampire: 'Vampire, or 9 HD',
  ghost: 'Ghost, or 10 HD',
  lich: 'Lich, or 11 HD and up',
  special: 'Special, such as a fiend',
}
export type Undead = keyof typeof UNDEAD
export const UNDEAD_KINDS = Object.keys(UNDEAD) as Undead[]

/** A number to reach on d20; T, turned; D, destroyed; D+, destroyed with 2d4 more turned; null, no effect. */
export type Turning = number | 'T' | 'D' | 'D+' | null

/** Every row is this run, one column later than the row above. */
const RUN: Turning[] = [20, 19, 16, 13, 10, 7, 4, 'T', 'T', 'D', 'D', 'D+']
/** The level at which each column starts. */
export const TURNING_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14]
const SKELETON_AT_FIRST = RUN.indexOf(10)

export function turningOf(undead: Undead, level: number): Turning {
  const column = TURNING_LEVELS.findLastIndex((from) => level >= from)
  const place = SKELETON_AT_FIRST + column - UNDEAD_KINDS.indexOf(undead)
  return column < 0 || place < 0 ? null : RUN[Math.min(place, RUN.length - 1)]!
}

export const turnerOf = ({ features }: Basis): HeldFeature | undefined =>
  features.filter(({ traits }) => traits?.includes('turns-undead')).sort((a, b) => b.level - a.level)[0]
