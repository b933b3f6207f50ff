import { lookUp, type Bands } from '../../core/bands'
import type { Basis } from './basis'

export interface StrengthRow {
  hit: number
  damage: number
  /** The top pounds of no load, then light, moderate, heavy and severe. */
  limits: number[]
}

const row = (hit: number, damage: number, ...limits: number[]): StrengthRow => ({ hit, damage, limits })

const BY_SCORE: Bands<StrengthRow> = [
  // The table of loads starts at 3, which serves the two scores below it.
  [1, row(-5, -4, 5, 6, 7, 9, 10)],
  [2, row(-3, -2, 5, 6, 7, 9, 10)],
  [3, row(-3, -1, 5, 6, 7, 9, 10)],
  [4, row(-2, -1, 10, 13, 16, 19, 25)],
  [6, row(-1, 0, 20, 29, 38, 46, 55)],
  [8, row(0, 0, 35, 50, 65, 80, 90)],
  [10, row(0, 0, 40, 58, 76, 96, 110)],
  [12, row(0, 0, 45, 69, 93, 117, 140)],
  [14, row(0, 0, 55, 85, 115, 145, 170)],
  [16, row(0, 1, 70, 100, 130, 160, 195)],
  [17, row(1, 1, 85, 121, 157, 193, 220)],
  [18, row(1, 2, 110, 149, 188, 227, 255)],
]

const BY_PERCENTILE: Bands<StrengthRow> = [
  [1, row(1, 3, 135, 174, 213, 252, 280)],
  [51, row(2, 3, 160, 199, 238, 277, 305)],
  [76, row(2, 4, 185, 224, 263, 302, 330)],
  [91, row(2, 5, 235, 274, 313, 352, 380)],
  [100, row(3, 6, 335, 374, 413, 452, 480)],
]

/** Table 1 gives only the first limit and the last. Those between are evenly spaced. */
const giant = (hit: number, damage: number, free: number, most: number): StrengthRow =>
  row(hit, damage, ...[0, 1, 2, 3, 4].map((step) => free + Math.floor(((most - free) * step) / 4)))

const ABOVE_18: Bands<StrengthRow> = [
  [19, giant(3, 7, 485, 640)],
  [20, giant(3, 8, 535, 700)],
  [21, giant(4, 9, 635, 810)],
  [22, giant(4, 10, 785, 970)],
  [23, giant(5, 11, 935, 1130)],
  [24, giant(6, 12, 1235, 1440)],
  [25, giant(7, 14, 1535, 1750)],
]

export type StrengthHalf = 'muscle' | 'stamina'
type Strong = Pick<Basis, 'abilities' | 'percentiles'>

export function strengthRow({ abilities, percentiles }: Strong, half: StrengthHalf): StrengthRow {
  const [score, percentile] = [abilities[half], percentiles[half]]
  if (score > 18) return lookUp(ABOVE_18, score)
  return score === 18 && percentile ? lookUp(BY_PERCENTILE, percentile) : lookUp(BY_SCORE, score)
}

/** "18/76", "18/00", "15". */
export function strengthText({ abilities, percentiles }: Strong, half: StrengthHalf): string {
  const percentile = abilities[half] === 18 && percentiles[half]
  return percentile ? `18/${String(percentile % 100).padStart(2, '0')}` : String(abilities[half])
}
