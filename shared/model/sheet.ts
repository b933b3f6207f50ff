import { explained, line, SOURCE, type Explained, type MaybeLine } from '../core/explained'
import type { Problem, WaivedProblem } from '../core/problems'
import type { CharacterBase } from './character-base'

export const LOADS = ['none', 'light', 'moderate', 'heavy', 'severe'] as const
export type Load = (typeof LOADS)[number]

export interface HitPoints {
  max: Explained
  current: number
}

/** Something that a character has without a roll: "Holds breath", "10 rounds". */
export interface Perk {
  name: string
  text: string
}

/** What the sheets of both systems give. */
export interface SheetBase {
  level: number
  hitPoints: HitPoints
  ac: Explained
  /** 2e: the movement rate. d20: speed in feet. */
  movement: Explained
  /** Pounds carried. */
  weight: Explained
  metalArmor: boolean
  perks: Perk[]
  problems: Problem[]
  waived: WaivedProblem[]
}

/** A sheet's number, with the character's manual adjustments as its last lines. `key` is stored: never rename one. */
export function adjustable(character: CharacterBase, key: string, ...lines: MaybeLine[]): Explained {
  const byHand = (character.adjustments ?? [])
    .filter(({ on }) => on === key)
    .map(({ amount, reason }) => line(reason, amount, SOURCE.adjustment))
  return { ...explained(...lines, ...byHand), key }
}

/** `fromDice` is used unless the player has typed a maximum. */
export function hitPointsOf(character: CharacterBase, fromDice: MaybeLine[]): HitPoints {
  const typed = character.hitPoints?.max
  const max = adjustable(
    character,
    'hit-points',
    ...(typed ? [line('As typed in', typed, SOURCE.sheet)] : fromDice),
  )
  return { max, current: max.value - (character.hitPoints?.damage ?? 0) }
}
