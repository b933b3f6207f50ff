import { SOURCE } from '../../../core/explained'
import { RULED_TERRAINS, type Surroundings } from '../../../model/party/surroundings'
import type { TerrainId } from '../../../model/party/terms'

/** The chance in a hundred of getting lost in a day. */
// prettier-ignore
export const LOST_CHANCES = {
  level: 10, rolling: 20, 'open-sea': 20, 'light-woods': 30, rough: 40,
  mountains: 50, swamp: 60, 'thick-forest': 70, jungle: 80,
} as const
export type Country = keyof typeof LOST_CHANCES

interface Terrain {
  /** Movement points for each mile. */
  cost: number
  country: Country
  /** The Survival specialties that serve here. The first is its usual name. */
  survival: readonly string[]
}

const row = (cost: number, country: Country, survival: string): Terrain => ({
  cost,
  country,
  survival: survival.split(', '),
})

const [STEPPE, WOODS] = ['steppe, plains, grassland', 'woodland, forest, woods']
const [PEAKS, TROPICS] = ['mountain, mountains, hills', 'tropical, jungle']

export const TERRAINS: Record<TerrainId, Terrain> = {
  farmland: row(1 / 2, 'level', STEPPE),
  plains: row(1, 'level', STEPPE),
  scrub: row(2, 'level', STEPPE),
  moor: row(4, 'rolling', `${STEPPE}, moor`),
  coast: row(2, 'level', 'coastal, coast'),
  'rolling-hills': row(2, 'rolling', `${STEPPE}, hills`),
  'steep-hills': row(4, 'rough', PEAKS),
  'light-forest': row(2, 'light-woods', WOODS),
  'medium-forest': row(3, 'rough', WOODS),
  'heavy-forest': row(4, 'thick-forest', WOODS),
  jungle: row(6, 'jungle', TROPICS),
  'heavy-jungle': row(8, 'jungle', TROPICS),
  swamp: row(8, 'swamp', 'swamp, marsh, wetland'),
  'low-mountains': row(4, 'mountains', PEAKS),
  mountains: row(6, 'mountains', PEAKS),
  'high-mountains': row(8, 'mountains', PEAKS),
  'rocky-desert': row(2, 'level', 'desert'),
  'sand-desert': row(3, 'level', 'desert'),
  tundra: row(3, 'level', 'arctic, tundra'),
  glacier: row(2, 'level', 'arctic'),
  caves: row(4, 'mountains', 'underdark, underground, caves'),
  'open-sea': row(1, 'open-sea', 'sea, ocean, coastal'),
}

export function groundOf({ terrain, route }: Surroundings) {
  const { cost } = TERRAINS[terrain]
  const eased = { trackless: cost, trail: Math.max(1, cost / 2), highway: 1 }[route]
  const ruled = RULED_TERRAINS.includes(terrain) || eased < cost
  return { share: 1 / Math.min(cost, eased), source: ruled ? SOURCE.ruling : SOURCE.guide }
}
