import type { Cover, Surface, TerrainId } from '../model/party/terms'

/** d20: the share of the usual pace on a highway, on a trail and off both. */
type Shares = readonly [highway: number, trail: number, trackless: number]

// prettier-ignore
const D20 = {
  plains: [1, 1, 3 / 4], forest: [1, 1, 1 / 2], hills: [1, 3 / 4, 1 / 2], jungle: [1, 3 / 4, 1 / 4],
  moor: [1, 1, 3 / 4], mountains: [3 / 4, 3 / 4, 1 / 2], swamp: [1, 3 / 4, 1 / 2],
  desert: [1, 1 / 2, 1 / 2], tundra: [1, 3 / 4, 3 / 4],
} as const

/** 2e: the chance in a hundred of getting lost in a day. */
// prettier-ignore
export const LOST_CHANCES = {
  level: 10, rolling: 20, 'open-sea': 20, 'light-woods': 30, rough: 40,
  mountains: 50, swamp: 60, 'thick-forest': 70, jungle: 80,
} as const
export type Country = keyof typeof LOST_CHANCES

export interface Terrain {
  /** 2e: movement points for each mile. */
  cost: number
  shares: Shares
  country: Country
  /** The Survival specialties that serve here. The first is its usual name. */
  survival: readonly string[]
  surface: Surface
  cover: Cover
}

const row = (
  cost: number,
  shares: Shares,
  country: Country,
  survival: string,
  surface: Surface,
  cover: Cover,
): Terrain => ({ cost, shares, country, survival: survival.split(', '), surface, cover })

const [STEPPE, WOODS] = ['steppe, plains, grassland', 'woodland, forest, woods']
const [PEAKS, TROPICS] = ['mountain, mountains, hills', 'tropical, jungle']

export const TERRAINS: Record<TerrainId, Terrain> = {
  farmland: row(1 / 2, D20.plains, 'level', STEPPE, 'firm', 'sparse'),
  plains: row(1, D20.plains, 'level', STEPPE, 'firm', 'none'),
  scrub: row(2, D20.plains, 'level', STEPPE, 'firm', 'sparse'),
  moor: row(4, D20.moor, 'rolling', `${STEPPE}, moor`, 'soft', 'sparse'),
  coast: row(2, D20.plains, 'level', 'coastal, coast', 'soft', 'sparse'),
  'rolling-hills': row(2, D20.hills, 'rolling', `${STEPPE}, hills`, 'firm', 'sparse'),
  'steep-hills': row(4, D20.hills, 'rough', PEAKS, 'firm', 'moderate'),
  'light-forest': row(2, D20.forest, 'light-woods', WOODS, 'firm', 'moderate'),
  'medium-forest': row(3, D20.forest, 'rough', WOODS, 'firm', 'dense'),
  'heavy-forest': row(4, D20.forest, 'thick-forest', WOODS, 'firm', 'dense'),
  jungle: row(6, D20.jungle, 'jungle', TROPICS, 'soft', 'dense'),
  'heavy-jungle': row(8, D20.jungle, 'jungle', TROPICS, 'soft', 'dense'),
  swamp: row(8, D20.swamp, 'swamp', 'swamp, marsh, wetland', 'very-soft', 'moderate'),
  'low-mountains': row(4, D20.mountains, 'mountains', PEAKS, 'firm', 'moderate'),
  mountains: row(6, D20.mountains, 'mountains', PEAKS, 'hard', 'moderate'),
  'high-mountains': row(8, D20.mountains, 'mountains', PEAKS, 'hard', 'sparse'),
  'rocky-desert': row(2, D20.desert, 'level', 'desert', 'hard', 'sparse'),
  'sand-desert': row(3, D20.desert, 'level', 'desert', 'soft', 'none'),
  tundra: row(3, D20.tundra, 'level', 'arctic, tundra', 'firm', 'none'),
  glacier: row(2, D20.tundra, 'level', 'arctic', 'hard', 'none'),
  caves: row(4, D20.mountains, 'mountains', 'underdark, underground, caves', 'hard', 'dense'),
  'open-sea': row(1, [1, 1, 1], 'open-sea', 'sea, ocean, coastal', 'hard', 'none'),
}

/** The books' pace tables have no row for these. */
export const RULED_TERRAINS: readonly TerrainId[] = ['coast', 'caves', 'open-sea']
