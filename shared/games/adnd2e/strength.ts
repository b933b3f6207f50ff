// Player's Handbook, Tables 1 and 47.
import { lookUp, type Bands } from '../../core/bands'
import type { Basis } from './basis'

export interface StrengthRow {
  hit: number
  damage: number
  maxPress: number
  /** On a d20. */
  openDoors: number
  /** A door that is locked, barred or held by magic. Null where it cannot be done. */
  forceDoors: number | null
  /** A percentage. */
  bendBars: number
  /** The top pounds of no load, then light, moderate, heavy and severe. */
  limits: number[]
}

type Feats = [maxPress: number, openDoors: number, bendBars: number, forceDoors?: number]

/** Where Table 47 has no row, the limits from the allowance to the press are evenly spaced. */
function row(hit: number, damage: number, feats: Feats, free: number, ...heavier: number[]): StrengthRow {
  const [maxPress, openDoors, bendBars, forceDoors = null] = feats
  const limits = heavier.length
    ? [free, ...heavier]
    : [0, 1, 2, 3, 4].map((step) => free + Math.floor(((maxPress - free) * step) / 4))
  return { hit, damage, maxPress, openDoors, forceDoors, bendBars, limits }
}

const BY_SCORE: Bands<StrengthRow> = [
  [1, row(-5, -4, [3, 1, 0], 1)],
  [2, row(-3, -2, [5, 1, 0], 1, 2, 3, 4, 6)],
  [3, row(-3, -1, [10, 2, 0], 5, 6, 7, 9, 10)],
  [4, row(-2, -1, [25, 3, 0], 10, 13, 16, 19, 25)],
  [6, row(-1, 0, [55, 4, 0], 20, 29, 38, 46, 55)],
  [8, row(0, 0, [90, 5, 1], 35, 50, 65, 80, 90)],
  [10, row(0, 0, [115, 6, 2], 40, 58, 76, 96, 110)],
  [12, row(0, 0, [140, 7, 4], 45, 69, 93, 117, 140)],
  [14, row(0, 0, [170, 8, 7], 55, 85, 115, 145, 170)],
  [16, row(0, 1, [195, 9, 10], 70, 100, 130, 160, 195)],
  [17, row(1, 1, [220, 10, 13], 85, 121, 157, 193, 220)],
  [18, row(1, 2, [255, 11, 16], 110, 149, 188, 227, 255)],
  [19, row(3, 7, [640, 16, 50, 8], 485)],
  [20, row(3, 8, [700, 17, 60, 10], 535)],
  [21, row(4, 9, [810, 17, 70, 12], 635)],
  [22, row(4, 10, [970, 18, 80, 14], 785)],
  [23, row(5, 11, [1130, 18, 90, 16], 935)],
  [24, row(6, 12, [1440, 19, 95, 17], 1235)],
  [25, row(7, 14, [1750, 19, 99, 18], 1535)],
]

const BY_PERCENTILE: Bands<StrengthRow> = [
  [1, row(1, 3, [280, 12, 20], 135, 174, 213, 252, 280)],
  [51, row(2, 3, [305, 13, 25], 160, 199, 238, 277, 305)],
  [76, row(2, 4, [330, 14, 30], 185, 224, 263, 302, 330)],
  [91, row(2, 5, [380, 15, 35, 3], 235, 274, 313, 352, 380)],
  [100, row(3, 6, [480, 16, 40, 6], 335, 374, 413, 452, 480)],
]

export type StrengthHalf = 'muscle' | 'stamina'
type Strong = Pick<Basis, 'abilities' | 'percentiles'>

export function strengthRow({ abilities, percentiles }: Strong, half: StrengthHalf): StrengthRow {
  const [score, percentile] = [abilities[half], percentiles[half]]
  return score === 18 && percentile ? lookUp(BY_PERCENTILE, percentile) : lookUp(BY_SCORE, score)
}

/** "18/76", "18/00", "15". */
export function strengthText({ abilities, percentiles }: Strong, half: StrengthHalf): string {
  const percentile = abilities[half] === 18 && percentiles[half]
  return percentile ? `18/${String(percentile % 100).padStart(2, '0')}` : String(abilities[half])
}
